import mysql from 'mysql2';
import type { TableSchema } from '@/lib/catalog/types';
import type { Connection } from '@/lib/connection';
import {
  assembleTables,
  type ColumnRow,
  type KeyRow,
  type TableRow,
} from '@/server/engines/declared-schema';
import type { ReadRows } from '@/server/engines/driver';
import { exposedSchemas } from '@/server/engines/schemas';
import { columnTypeOf } from './values';

/** MySQL calls a schema a database. */
export const defaultSchemaOf = ({ schemas, database }: Connection) => schemas[0] ?? database;

const SCHEMAS = 'SELECT schema_name FROM information_schema.schemata';

// A view's comment is always the word VIEW.
const TABLES = `
  SELECT table_schema, table_name, IF(table_type LIKE '%VIEW', 'view', 'table'),
    IF(table_type LIKE '%VIEW', NULL, table_comment), NULLIF(table_rows, 0)
  FROM information_schema.tables WHERE table_type <> 'SEQUENCE'`;

const COLUMNS = `
  SELECT table_schema, table_name, column_name, CONVERT(column_type USING utf8mb4),
    CONVERT(column_comment USING utf8mb4)
  FROM information_schema.columns WHERE privileges LIKE '%select%'`;

const KEYS = `
  SELECT table_schema, table_name, constraint_name, column_name,
    referenced_table_schema, referenced_table_name, referenced_column_name
  FROM information_schema.key_column_usage
  WHERE (constraint_name = 'PRIMARY' OR referenced_table_name IS NOT NULL)`;

export async function describe(connection: Connection, read: ReadRows): Promise<TableSchema[]> {
  const existing = (await read<[string]>(SCHEMAS)).flat();
  const schemas = exposedSchemas(connection, existing, [connection.database]);
  const exposed = `AND table_schema IN (${mysql.escape(schemas)})`;
  const tables = await read<TableRow>(`${TABLES} ${exposed}`);
  return assembleTables(
    {
      // The catalog compares names without case, though `Sales` and `sales` may both exist.
      tables: tables.filter(([schema]) => schemas.includes(schema)),
      columns: await read<ColumnRow>(`${COLUMNS} ${exposed} ORDER BY ordinal_position`),
      keys: await read<KeyRow>(`${KEYS} ${exposed} ORDER BY constraint_name, ordinal_position`),
    },
    { isDefault: (schema) => schema === defaultSchemaOf(connection), columnTypeOf },
  );
}
