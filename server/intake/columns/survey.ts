import { groupBy } from '@/lib/collections';
import type { Workbench } from '@/server/intake/workbench';
import { isMissingSql, trimmedSql } from './cells';
import type { Column } from './column';
import { misfitSql } from './conversion-sql';
import type { OddValues } from './questions';
import type { TextTable } from './text-table';

const SHAPES_PER_COLUMN = 200;

/** The columns' cells as trimmed text, but NULL where a shortcut shows that they fit. */
function doubtfulCells(columns: Column[]): string {
  const doubtful = ({ cell, reading }: Column) => {
    const { shortcut } = reading ?? {};
    const fits = shortcut?.confirm(`TRY_CAST(${cell} AS ${shortcut.cast})`, cell) ?? 'false';
    return `CASE WHEN ${fits} THEN NULL ELSE ${trimmedSql(cell)} END AS ${cell}`;
  };
  return columns.map(doubtful).join(', ');
}

const misfitOrNull = (column: Column, isWanted: string) =>
  `CASE WHEN ${column.cell} IS NULL THEN NULL WHEN ${isWanted} THEN ${column.cell} END`;

/** Finds the values that contradict each column's reading: the extremes of each shape of them. */
export async function findMisfits(
  bench: Workbench,
  table: TextTable,
  columns: Column[],
): Promise<Map<Column, string[]>> {
  const misfits = columns.map((column) => {
    // A marker is enough to show that a column with no header is not empty.
    const isWanted =
      column.reading || column.source.header ? misfitSql(column, column.cell) : 'true';
    return `${misfitOrNull(column, isWanted)} AS ${column.cell}`;
  });
  const found = await bench.all<[string, string, string]>(`
    SELECT cell, min(value), max(value)
    FROM (SELECT ${misfits.join(', ')} FROM (SELECT ${doubtfulCells(columns)} FROM (${table.cells})))
    UNPIVOT (value FOR cell IN (${columns.map(({ cell }) => cell).join(', ')}))
    GROUP BY cell, left(regexp_replace(regexp_replace(value, '[1-9]', '9', 'g'), '\\pL{4,}', 'x', 'g'), 60)
    QUALIFY row_number() OVER (PARTITION BY cell ORDER BY count(*) DESC, min(value)) <= ${SHAPES_PER_COLUMN}
    ORDER BY ALL`);
  const byCell = groupBy(found, ([cell]) => cell);
  return new Map(
    columns.flatMap((column) => {
      const shapes = byCell.get(column.cell);
      return shapes ? [[column, [...new Set(shapes.flatMap(([, ...ends]) => ends))]] as const] : [];
    }),
  );
}

/** Counts each column's misfits, and finds the first. */
export async function countOddValues(
  bench: Workbench,
  table: TextTable,
  columns: Column[],
): Promise<Map<Column, OddValues>> {
  const present = columns.map(
    ({ cell }) => `${cell} IS NOT NULL AND NOT ${isMissingSql(cell)} AS ${cell}_present`,
  );
  const misfits = columns.map(
    (column) => `${misfitOrNull(column, misfitSql(column, column.cell))} AS ${column.cell}`,
  );
  const summaries = columns.map(
    ({ cell }) => `{
      count: count(${cell})::DOUBLE,
      outOf: count_if(${cell}_present)::DOUBLE,
      example: arg_min(${cell}, row_number),
      row: min(row_number::DOUBLE) FILTER (${cell} IS NOT NULL)
    }`,
  );
  const [found = []] = await bench.all<OddValues[]>(`
    SELECT ${summaries.join(', ')}
    FROM (SELECT * EXCLUDE (${columns.map(({ cell }) => cell).join(', ')}), ${misfits.join(', ')}
      FROM (SELECT row_number, ${present.join(', ')}, ${doubtfulCells(columns)}
        FROM (${table.numberedCells})))`);
  return new Map(
    columns.flatMap((column, index) => (found[index] ? [[column, found[index]] as const] : [])),
  );
}
