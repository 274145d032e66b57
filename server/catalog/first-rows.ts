import type { TableSchema } from '@/lib/catalog/types';
import type { QueryResult } from '@/server/engines/engine';
import type { GovernedDatabase } from './governed-database';
import { tableSql } from './sql-names';

const maxRows = 50;

export function firstRows(
  database: GovernedDatabase,
  table: TableSchema,
  timeoutMs: number,
): Promise<QueryResult> {
  const sql = `SELECT * FROM ${tableSql(database.dialect, table)} LIMIT ${maxRows + 1}`;
  return database.query(sql, { maxRows, timeoutMs });
}
