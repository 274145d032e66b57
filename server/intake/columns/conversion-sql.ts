import { quoteName } from '@/lib/sql/quote';
import { isMissingSql, isPaddedSql, trimmedSql } from './cells';
import type { Column } from './column';
import type { TextTable } from './text-table';

/** The error that stops a conversion at the first value which contradicts a reading. */
export const MISFIT = 'askbook_misfit';

export const EVENTS = ['trimmed', 'missing_markers', 'empty_rows'] as const;
/** SQL that is always true, and records that the event happened. */
export type Witness = (event: (typeof EVENTS)[number]) => string;

/** Whether a trimmed, present value contradicts the column's reading. */
export function misfitSql({ reading }: Column, text: string): string {
  const unparsed = reading?.parse ? `${reading.parse(text)} IS NULL AND ` : '';
  return `${unparsed}NOT ${isMissingSql(text)}`;
}

function valueSql(column: Column, witness: Witness): string {
  const { cell, reading, forgiving } = column;
  const fail = `error('${MISFIT}')`;
  if (!reading) return `CASE WHEN ${misfitSql(column, cell)} THEN ${fail} ELSE ${cell} END`;
  const { parse, shortcut, ambiguity } = reading;
  if (!parse) return cell;

  const text = shortcut ? trimSql(cell, witness) : cell;
  const otherwise = `CASE
    WHEN ${text} IS NULL THEN NULL
    WHEN ${isMissingSql(text)} THEN ${ambiguity ? text : `if(${witness('missing_markers')}, NULL, ${fail})`}
    ELSE ${forgiving ? 'NULL' : fail} END`;
  const value = `coalesce(${parse(shortcut ? trimmedSql(cell) : cell)}, ${otherwise})`;
  if (!shortcut) return value;
  return `CASE WHEN ${shortcut.confirm(`${cell}_cast`, cell)} THEN ${cell}_cast
    WHEN ${cell} IS NULL THEN NULL
    WHEN ${text} IS NULL THEN NULL ELSE ${value} END`;
}

const trimSql = (cell: string, witness: Witness) =>
  `CASE WHEN ${isPaddedSql(cell)} THEN if(${witness('trimmed')}, ${trimmedSql(cell)}, NULL) ELSE ${cell} END`;

/** One pass over the table that converts every value, and so checks every value too. */
export function conversionSql(
  table: TextTable,
  columns: Column[],
  kept: Column[],
  witness: Witness,
): string {
  const prepared = columns.map(({ cell, reading }) =>
    reading?.shortcut
      ? `${cell}, TRY_CAST(${cell} AS ${reading.shortcut.cast}) AS ${cell}_cast`
      : `${trimSql(cell, witness)} AS ${cell}`,
  );
  const values = kept.map((column) => `${valueSql(column, witness)} AS ${quoteName(column.name)}`);
  const conditions = columns
    .filter((column) => !kept.includes(column))
    .map(({ cell }) => `if(${trimmedSql(cell)} IS NULL, true, error('${MISFIT}'))`);
  if (table.mayHaveEmptyRows) {
    const joined = `concat(${columns.map(({ cell }) => cell).join(', ')})`;
    conditions.push(`CASE WHEN ascii(${kept[0]?.cell}) > 32 THEN true
      WHEN ${trimmedSql(joined)} IS NULL THEN NOT ${witness('empty_rows')} ELSE true END`);
  }
  const where = conditions.length > 0 ? `WHERE ${conditions.join(' AND ')}` : '';
  return `SELECT ${values.join(', ')}
    FROM (SELECT ${prepared.join(', ')} FROM (${table.cells}) ${where}) AS cells`;
}
