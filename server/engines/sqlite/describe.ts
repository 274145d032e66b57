import type { Database } from 'better-sqlite3';
import type { ForeignKey, TableSchema } from '@/lib/catalog/types';
import { groupBy } from '@/lib/collections';
import { quoteName } from '@/lib/sql/quote';
import type { DatabaseFile } from '@/server/engines/file-engine';
import { typedColumns } from './column-types';
import { sqliteFiles } from './connections';

type TableRow = { name: string; type: TableSchema['kind']; wr: number };
type ColumnRow = { name: string; type: string; pk: number };
type KeyRow = { id: number; table: string; from: string; to: string | null };

function columnsOf(database: Database, table: string): ColumnRow[] {
  return database
    .prepare<[string], ColumnRow>('SELECT * FROM pragma_table_xinfo(?) WHERE hidden <> 1')
    .all(table);
}

const primaryKeyOf = (columns: ColumnRow[]) =>
  columns
    .filter(({ pk }) => pk > 0)
    .sort((a, b) => a.pk - b.pk)
    .map(({ name }) => name);

/** A key may spell its target in another case, leave out its columns, or point at nothing. */
function foreignKeysOf(database: Database, table: string, tables: TableRow[]): ForeignKey[] {
  const rows = database
    .prepare<[string], KeyRow>('SELECT * FROM pragma_foreign_key_list(?) ORDER BY id, seq')
    .all(table);
  const named = (candidates: { name: string }[], name: string | null | undefined) =>
    candidates.find((candidate) => candidate.name.toLowerCase() === name?.toLowerCase())?.name;
  return [...groupBy(rows, ({ id }) => id).values()].flatMap((parts) => {
    const target = named(tables, parts[0]?.table);
    if (!target) return [];
    const columns = columnsOf(database, target);
    const primaryKey = primaryKeyOf(columns);
    const references = parts.flatMap(
      ({ to }, index) => named(columns, to ?? primaryKey[index]) ?? [],
    );
    if (references.length < parts.length) return [];
    return { columns: parts.map(({ from }) => from), table: target, references };
  });
}

/** The span of row ids is read from the ends of the tree, where counting would scan it. */
function estimateRows(database: Database, { name, type, wr }: TableRow): number | undefined {
  if (type === 'view' || wr) return undefined;
  const end = (which: string) => `(SELECT ${which}(_rowid_) FROM ${quoteName(name)})`;
  const span = database
    .prepare(`SELECT ${end('max')} - ${end('min')} + 1`)
    .pluck()
    .get();
  return Number(span ?? 0);
}

function describeTable(database: Database, table: TableRow, tables: TableRow[]): TableSchema {
  const columns = columnsOf(database, table.name);
  return {
    name: table.name,
    path: [table.name],
    schema: 'main',
    kind: table.type,
    rowEstimate: estimateRows(database, table),
    columns: typedColumns(database, table, columns),
    primaryKey: primaryKeyOf(columns),
    foreignKeys: foreignKeysOf(database, table.name, tables),
  };
}

export function describe(file: DatabaseFile): Promise<TableSchema[]> {
  return sqliteFiles.use(file, (database) => {
    const tables = database
      .prepare<[], TableRow>(
        `SELECT name, type, wr FROM pragma_table_list
         WHERE schema = 'main' AND type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'
         ORDER BY name`,
      )
      .all();
    return tables.flatMap((table) => {
      try {
        return describeTable(database, table, tables);
      } catch (error) {
        // SQLite keeps a view whose tables are gone. It cannot be queried, so it is not listed.
        if (table.type === 'view') return [];
        throw error;
      }
    });
  });
}
