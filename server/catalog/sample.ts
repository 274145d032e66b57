import { profileTable, type TableProfile } from '@/lib/catalog/profile';
import type { DialectName, TableSchema } from '@/lib/catalog/types';
import { dialects, tableSql } from '@/lib/sql/dialects';
import type { GovernedDatabase } from './governed-database';

const MAX_ROWS = 5_000;
const MIN_ROWS = 200;
const MAX_CELLS = 100_000;
const TIMEOUT_MS = 10_000;

type Spread = (table: string, wanted: number, total: number) => string;

/** Picks rows from all over a table, since its first ones are usually just its oldest. */
const SPREADS: Partial<Record<DialectName, Spread>> = {
  duckdb: (table, wanted, total) =>
    `${table} WHERE hash(rowid) % ${Math.ceil(total / wanted)} = 0 ORDER BY rowid`,
  sqlite: (table, wanted, total) => `${table} WHERE _rowid_ IN (
    WITH RECURSIVE "#picks"(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM "#picks" WHERE n < ${wanted})
    SELECT (SELECT min(_rowid_) FROM ${table}) + n * ${total} / ${wanted} FROM "#picks")`,
  postgres: (table, wanted, total) =>
    `${table} TABLESAMPLE SYSTEM (${((100 * wanted) / total).toFixed(9)}) REPEATABLE (1)`,
};

/** Profiles a table from a sample whose size does not depend on the table's. */
export async function sampleTable(
  database: GovernedDatabase,
  table: TableSchema,
  signal?: AbortSignal,
): Promise<TableProfile> {
  const columns = table.columns.filter((column) => column.type !== 'other' && !column.masked);
  const maxRows = Math.max(MIN_ROWS, Math.min(MAX_ROWS, Math.floor(MAX_CELLS / columns.length)));
  const names = columns.map(({ name }) => dialects[database.dialect].quoteName(name));
  const read = (source: string) =>
    database.query(
      `SELECT ${names.join(', ') || 1} FROM ${source} LIMIT ${maxRows + 1}`,
      { maxRows, timeoutMs: TIMEOUT_MS },
      signal,
    );

  const source = tableSql(database.dialect, table);
  const spread = SPREADS[database.dialect];
  const total = Math.round(table.rowEstimate ?? 0);
  // The subquery that a policy puts in a table's place has no row ids or pages.
  if (spread && table.kind === 'table' && total > maxRows && !database.restricted) {
    const { rows } = await read(spread(source, maxRows, total));
    // An estimate that was far too high leaves too few rows.
    if (rows.length > maxRows / 3) return profileTable(columns, rows, false);
  }
  const { rows, truncated } = await read(source);
  return profileTable(columns, rows, !truncated);
}
