import { groupBy } from '@/lib/collections';
import type { Workbench } from '@/server/intake/workbench';
import { isMissingSql, trimmedSql } from './cells';
import type { Column } from './column';
import { misfitSql } from './conversion-sql';
import type { OddValues } from './questions';
import type { Cells } from './text-table';

const SHAPES_PER_COLUMN = 200;
/** `25/01/2026` has the shape `99/09/9099`, and `about 7` has `x 9`. */
const SHAPE = String.raw`left(regexp_replace(regexp_replace(value, '[1-9]', '9', 'g'), '\pL{4,}', 'x', 'g'), 60)`;

const listOf = (columns: Column[], sql: (column: Column) => string) => columns.map(sql).join(', ');
const trimmed = ({ cell }: Column) => `${trimmedSql(cell)} AS ${cell}`;
const misfit = (column: Column) =>
  `CASE WHEN ${column.cell} IS NULL THEN NULL WHEN ${misfitSql(column)} THEN ${column.cell} END`;

/** Finds the values that contradict each column's reading: the extremes of each shape of them. */
export async function findMisfits(
  bench: Workbench,
  cells: Cells,
  columns: Column[],
): Promise<Map<Column, string[]>> {
  const found = await bench.all<[string, string, string]>(`
    SELECT cell, min(value), max(value)
    FROM (
      SELECT ${listOf(columns, (column) => `${misfit(column)} AS ${column.cell}`)}
      FROM (SELECT ${listOf(columns, trimmed)} FROM (${cells.query}))
    ) UNPIVOT (value FOR cell IN (${listOf(columns, ({ cell }) => cell)}))
    GROUP BY cell, ${SHAPE}
    QUALIFY row_number() OVER (PARTITION BY cell ORDER BY count(*) DESC, min(value))
      <= ${SHAPES_PER_COLUMN}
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
  cells: Cells,
  columns: Column[],
): Promise<Map<Column, OddValues>> {
  const summary = ({ cell }: Column) => `{
    count: count(${cell}_odd)::DOUBLE,
    outOf: count_if(NOT ${isMissingSql(cell)})::DOUBLE,
    example: arg_min(${cell}_odd, row_number),
    row: min(row_number::DOUBLE) FILTER (${cell}_odd IS NOT NULL)
  }`;
  const [found = []] = await bench.all<OddValues[]>(`
    SELECT ${listOf(columns, summary)}
    FROM (
      SELECT *, ${listOf(columns, (column) => `${misfit(column)} AS ${column.cell}_odd`)}
      FROM (SELECT row_number, ${listOf(columns, trimmed)} FROM (${cells.numbered}))
    )`);
  return new Map(
    columns.flatMap((column, index) => (found[index] ? [[column, found[index]] as const] : [])),
  );
}
