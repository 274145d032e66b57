import type { DialectName, TableSchema } from '@/lib/catalog/types';
import type { Dialect } from './dialect';
import { duckdb } from './duckdb';
import { mysql } from './mysql';
import { postgres } from './postgres';
import { sqlite } from './sqlite';
import { trino } from './trino';

export type { Dialect };

export const dialects: Record<DialectName, Dialect> = { duckdb, sqlite, postgres, mysql, trino };

export function tableSql(dialect: DialectName, { path }: Pick<TableSchema, 'path'>): string {
  return path.map(dialects[dialect].quoteName).join('.');
}
