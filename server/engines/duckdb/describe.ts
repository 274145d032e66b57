import type { TableSchema } from '@/lib/catalog/types';
import type { DatabaseFile } from '@/server/engines/file-engine';
import { duckDbFiles } from './connections';
import { columnTypeOf } from './values';

const DEFAULT_SCHEMA = 'main';
const OWN = 'database_name = current_database()';

const TABLES = `
  SELECT schema_name, table_name, 'table' AS kind, comment, estimated_size::DOUBLE AS row_estimate
  FROM duckdb_tables() WHERE ${OWN} AND NOT internal
  UNION ALL
  SELECT schema_name, view_name, 'view', comment, NULL
  FROM duckdb_views() WHERE ${OWN} AND NOT internal
  ORDER BY 1, 2`;

const COLUMNS = `
  SELECT schema_name, table_name, column_name, data_type, comment
  FROM duckdb_columns() WHERE ${OWN} AND NOT internal ORDER BY column_index`;

const KEYS = `
  SELECT schema_name, table_name, constraint_column_names, referenced_table, referenced_column_names
  FROM duckdb_constraints() WHERE ${OWN} AND constraint_type IN ('PRIMARY KEY', 'FOREIGN KEY')`;

type Owned<Fields> = { schema_name: string; table_name: string } & Fields;
type TableRow = Owned<{
  kind: TableSchema['kind'];
  comment: string | null;
  row_estimate: number | null;
}>;
type ColumnRow = Owned<{ column_name: string; data_type: string; comment: string | null }>;
type KeyRow = Owned<{
  constraint_column_names: string[];
  referenced_table: string | null;
  referenced_column_names: string[];
}>;

const pathOf = (schema: string, table: string) =>
  schema === DEFAULT_SCHEMA ? [table] : [schema, table];

export function describe(file: DatabaseFile): Promise<TableSchema[]> {
  return duckDbFiles.use(file, async ({ connection }) => {
    const all = async <Row>(sql: string) =>
      (await connection.runAndReadAll(sql)).getRowObjectsJS() as Row[];
    const tables = new Map<string, TableSchema>();
    const keyOf = (row: Owned<unknown>) => JSON.stringify([row.schema_name, row.table_name]);

    for (const row of await all<TableRow>(TABLES)) {
      const path = pathOf(row.schema_name, row.table_name);
      tables.set(keyOf(row), {
        name: path.join('.'),
        path,
        schema: row.schema_name,
        kind: row.kind,
        description: row.comment ?? undefined,
        rowEstimate: row.row_estimate ?? undefined,
        columns: [],
        primaryKey: [],
        foreignKeys: [],
      });
    }
    for (const row of await all<ColumnRow>(COLUMNS)) {
      tables.get(keyOf(row))?.columns.push({
        name: row.column_name,
        type: columnTypeOf(row.data_type),
        nativeType: row.data_type,
        description: row.comment ?? undefined,
      });
    }
    for (const row of await all<KeyRow>(KEYS)) {
      const table = tables.get(keyOf(row));
      if (row.referenced_table === null) table?.primaryKey.push(...row.constraint_column_names);
      else {
        table?.foreignKeys.push({
          columns: row.constraint_column_names,
          // DuckDB has no foreign keys across schemas.
          table: pathOf(row.schema_name, row.referenced_table).join('.'),
          references: row.referenced_column_names,
        });
      }
    }
    return [...tables.values()];
  });
}
