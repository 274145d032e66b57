import { quoteName } from '@/lib/sql/quote';
import { isMissingSql, trimmedSql } from './cells';
import type { Column } from './column';
import type { Cells } from './text-table';

/** The error that stops a conversion at the first value which contradicts a reading. */
export const MISFIT = 'askbook_misfit';
const FAIL = `error('${MISFIT}')`;

export const EVENTS = ['trimmed', 'missing_markers'] as const;
/** SQL that is always true, and records that the event happened. */
type Witness = (event: (typeof EVENTS)[number]) => string;

/** Whether a column's trimmed cell, which is not NULL, contradicts its reading. */
export function misfitSql({ cell, reading, isKept }: Column): string {
  // A marker is enough to show that a column with no header is not empty.
  if (!isKept) return 'true';
  const unparsed = reading?.parse ? `${reading.parse(cell)} IS NULL AND ` : '';
  return `${unparsed}NOT ${isMissingSql(cell)}`;
}

function valueSql(column: Column, witness: Witness): string {
  const { cell, reading, forgiving } = column;
  if (!reading) return `CASE WHEN ${misfitSql(column)} THEN ${FAIL} ELSE ${cell} END`;
  if (!reading.parse) return cell;
  const marker = reading.ambiguity ? cell : `if(${witness('missing_markers')}, NULL, ${FAIL})`;
  return `coalesce(${reading.parse(cell)}, CASE WHEN ${cell} IS NULL THEN NULL
    WHEN ${isMissingSql(cell)} THEN ${marker} ELSE ${forgiving ? 'NULL' : FAIL} END)`;
}

/** One pass over the table that converts every value, and so checks every value too. */
export function conversionSql(cells: Cells, columns: Column[], witness: Witness): string {
  const isReady = ({ cell }: Column) => cells.ready.has(cell);
  const kept = columns.filter(({ isKept }) => isKept);
  const prepared = kept.map((column) => {
    const { cell } = column;
    return isReady(column) ? cell : `${trimmedSql(cell, witness('trimmed'))} AS ${cell}`;
  });
  const values = kept.map((column) => {
    const { cell, reading, name } = column;
    const stored = reading?.plain?.storedAs;
    const typed = stored ? `${cell}::${stored}` : cell;
    return `${isReady(column) ? typed : valueSql(column, witness)} AS ${quoteName(name)}`;
  });
  const stillEmpty = columns
    .filter((column) => !column.isKept && !isReady(column))
    .map(({ cell }) => `if(${trimmedSql(cell)} IS NULL, true, ${FAIL})`);
  const where = stillEmpty.length > 0 ? `WHERE list_bool_and([${stillEmpty.join(', ')}])` : '';
  return `SELECT ${values.join(', ')}
    FROM (SELECT ${prepared.join(', ')} FROM (${cells.query}) ${where})`;
}
