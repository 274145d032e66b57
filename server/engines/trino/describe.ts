import type { TableSchema } from '@/lib/catalog/types';
import type { Connection } from '@/lib/connection';
import { quoteText } from '@/lib/sql/quote';
import { connectionProblem } from '@/server/engines/connection-problems';
import { assembleTables, type ColumnRow, type TableRow } from '@/server/engines/declared-schema';
import type { ReadRows } from '@/server/engines/driver';
import { exposedSchemas } from '@/server/engines/schemas';
import { columnTypeOf } from './values';

/** It travels in an HTTP header, so a schema with any other name is always spelled out. */
export function defaultSchemaOf({ schemas: [first = 'default'] }: Connection): string | undefined {
  return /^[ -~]+$/.test(first) ? first : undefined;
}

/** Trino declares no keys, and gives row estimates only one table at a time. */
export async function describe(connection: Connection, read: ReadRows): Promise<TableSchema[]> {
  const catalog = quoteText(connection.database);
  const found = await read(`SELECT 1 FROM system.jdbc.catalogs WHERE table_cat = ${catalog}`);
  if (found.length === 0) throw connectionProblem('database_not_found', connection);

  const existing = (
    await read<[string]>('SELECT schema_name FROM information_schema.schemata')
  ).flat();
  const usual = existing.filter((name) => name !== 'information_schema');
  const schemas = exposedSchemas(connection, existing, usual).map(quoteText).join(', ');
  if (!schemas) return [];

  const [tables, columns] = await Promise.all([
    read<TableRow>(`
      SELECT t.table_schema, t.table_name, IF(t.table_type = 'VIEW', 'view', 'table'), c.comment, NULL
      FROM information_schema.tables t
      LEFT JOIN system.metadata.table_comments c ON c.catalog_name = ${catalog}
        AND c.schema_name = t.table_schema AND c.table_name = t.table_name
      WHERE t.table_schema IN (${schemas})`),
    read<ColumnRow>(`
      SELECT table_schema, table_name, column_name, data_type, comment
      FROM information_schema.columns WHERE table_schema IN (${schemas}) ORDER BY ordinal_position`),
  ]);
  return assembleTables(
    { tables, columns, keys: [] },
    { isDefault: (schema) => schema === defaultSchemaOf(connection), columnTypeOf },
  );
}
