import { type DuckDBConnection, DuckDBInstance } from '@duckdb/node-api';
import { groupBy } from '@/lib/collections';
import { isProblem, messageOf } from '@/lib/problem';
import { quoteName, quoteText } from '@/lib/sql/quote';
import { columnTypeOf } from '@/server/engines/duckdb/values';
import { fileProblem } from '@/server/intake/problems';
import {
  type DatabaseChecker,
  type InputFile,
  type Reader,
  withViewsLeftOut,
} from '@/server/intake/source';
import { isOutOfRoom, NO_EXTENSIONS } from '@/server/intake/workbench';
import { copyTable } from './typed-table';

async function explaining<Result>({ name }: InputFile, work: () => Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    if (isProblem(error) || isOutOfRoom(error)) throw error;
    const message = messageOf(error);
    if (/set lock|already open|being used/i.test(message))
      throw fileProblem('file_in_use', { name });
    const code = /encrypted/i.test(message) ? 'file_locked' : 'file_damaged';
    throw fileProblem(code, { name, format: 'DuckDB' });
  }
}

/** The tables and views of an open database. `database` is SQL for its name. */
async function relationsOf(connection: DuckDBConnection, database: string) {
  const found = await connection.runAndReadAll(`
    SELECT schema_name, table_name, table_oid NOT IN (SELECT table_oid FROM duckdb_tables()),
      column_name, data_type
    FROM duckdb_columns() WHERE database_name = ${database} AND NOT internal
    ORDER BY schema_name, table_name, column_index`);
  const rows = found.getRowsJS() as [string, string, boolean, string, string][];
  const byName = groupBy(rows, ([schema, table]) =>
    schema === 'main' ? table : `${schema}.${table}`,
  );
  return [...byName].map(([name, columns]) => ({
    name,
    path: (columns[0]?.slice(0, 2) ?? []).map((part) => quoteName(String(part))).join('.'),
    isView: columns.some(([, , isView]) => isView),
    columns: columns.map(([, , , name, type]) => ({ name, type: columnTypeOf(type) })),
  }));
}

export const check: DatabaseChecker = (file) =>
  explaining(file, async () => {
    const instance = await DuckDBInstance.create(file.path, {
      ...NO_EXTENSIONS,
      access_mode: 'READ_ONLY',
      temp_directory: '',
      enable_external_access: 'false',
    });
    const connection = await instance.connect();
    try {
      const relations = await relationsOf(connection, 'current_database()');
      const tables = [];
      for (const { name, path, columns } of relations.filter(({ isView }) => !isView)) {
        const count = await connection.runAndReadAll(`SELECT count(*) FROM ${path}`);
        tables.push({ name, columns, rows: Number(count.value(0, 0)) });
      }
      return { path: file.path, tables };
    } finally {
      connection.closeSync();
      instance.closeSync();
    }
  });

/** Views stay behind: they are someone else's SQL, and this database may read files. */
export const read: Reader = (file, bench) =>
  explaining(file, async () => {
    const alias = bench.uniqueName();
    await bench.run(`ATTACH ${quoteText(file.path)} AS ${alias} (TYPE duckdb, READ_ONLY)`);
    const relations = await relationsOf(bench.connection, quoteText(alias));
    return withViewsLeftOut(relations, ({ name, path }) => ({
      name,
      load: ({ table }) =>
        explaining(file, () => copyTable(bench, file, `FROM ${alias}.${path}`, table)),
    }));
  });
