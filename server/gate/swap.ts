import type { ColumnSchema, DialectName } from '@/lib/catalog/types';
import type { Access } from '@/lib/policy-access';
import { dialects } from '@/lib/sql/dialects';
import { RESERVED } from './governed-query';

/**
 * No engine moves a condition into a subquery that has one of these. Without it, the user's
 * `WHERE` could run before the row filter, and fail with a forbidden row's value in its message.
 */
const FENCES: Record<DialectName, string> = {
  duckdb: 'LIMIT 4611686018427387903',
  sqlite: 'LIMIT -1 OFFSET 0',
  postgres: 'OFFSET 0',
  mysql: 'LIMIT 18446744073709551615',
  trino: 'LIMIT 9223372036854775807',
};

/** The columns that remain, masks in place. Inside a view, a hidden column stays as a masked one. */
export function selectList(
  columns: ColumnSchema[],
  { hidden, masked }: Access,
  insideView: boolean,
  dialect: DialectName,
): string {
  if (columns.length === 0) return '*';
  const items = columns
    .filter(({ name }) => insideView || !hidden.has(name))
    .map(({ name, type }) => {
      const column = dialects[dialect].quoteName(name);
      if (!masked.has(name)) return column;
      // The CASE is a NULL of the column's own type.
      return `${type === 'text' ? "'***'" : `CASE WHEN 1 = 0 THEN ${column} END`} AS ${column}`;
    });
  return items.join(', ') || `NULL AS ${RESERVED}`;
}

/** The subquery that stands in for a table. It has lines of its own, as errors quote a line. */
export function subquery(
  list: string,
  source: string,
  condition: string | undefined,
  dialect: DialectName,
): string {
  const filter = condition === undefined ? '' : ` WHERE ${condition} ${FENCES[dialect]}`;
  return `(\nSELECT ${list} FROM ${source}${filter}\n)`;
}
