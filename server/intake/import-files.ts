import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { ImportChoices, ImportedTable, ImportSummary } from '@/lib/import';
import { quoteName, quoteText } from '@/lib/sql/quote';
import { checkFileSize } from './limits';
import { fileProblem } from './problems';

export interface SourceFile {
  path: string;
  /** The name that the user knows it by. It is only ever a label. */
  name: string;
  /** Adds its rows to this table of an earlier file, where it would have made its own. */
  appendTo?: string;
  /** Names its table, when it has one, in place of the file's stem. */
  tableName?: string;
}

export interface ImportRequest {
  files: SourceFile[];
  choices: ImportChoices;
  /** An empty folder for the database and any scratch files. The caller removes it on failure. */
  folder: string;
}

export interface ImportResult extends ImportSummary {
  /** A file in the request's folder, or the source itself when that is one database file. */
  database: { dialect: 'duckdb' | 'sqlite'; path: string };
}

function isSqlite({ path }: SourceFile): boolean {
  const head = Buffer.alloc(15);
  const descriptor = openSync(path, 'r');
  readSync(descriptor, head);
  closeSync(descriptor);
  return head.toString() === 'SQLite format 3';
}

export async function importFiles({ files, folder }: ImportRequest): Promise<ImportResult> {
  for (const file of files) {
    const { size } = statSync(file.path);
    if (size === 0) throw fileProblem('file_empty', { name: file.name });
    checkFileSize(file.name, size);
  }
  const sqlite = files.find(isSqlite);
  if (sqlite) {
    return { database: { dialect: 'sqlite', path: sqlite.path }, tables: [], questions: [] };
  }
  const { DuckDBInstance } = await import('@duckdb/node-api');
  const { columnTypeOf } = await import('@/server/engines/duckdb/values');
  const path = join(folder, 'data.duckdb');
  const instance = await DuckDBInstance.create(path);
  const connection = await instance.connect();
  const tables: ImportedTable[] = [];
  try {
    for (const file of files.filter(({ name }) => !name.endsWith('.dict.csv'))) {
      const name = file.tableName ?? parse(file.name).name;
      const created = await connection.runAndReadAll(
        `CREATE TABLE ${quoteName(name)} AS FROM read_csv(${quoteText(file.path)}, sample_size = -1)`,
      );
      const empty = await connection.run(`FROM ${quoteName(name)} LIMIT 0`);
      const columns = empty.columnNames().map((column, index) => ({
        name: column,
        type: columnTypeOf(empty.columnType(index).toString()),
      }));
      const rows = Number(created.value(0, 0));
      tables.push({ name, files: [file.name], rows, columns, notes: [] });
    }
  } finally {
    connection.closeSync();
    instance.closeSync();
  }
  return { database: { dialect: 'duckdb', path }, tables, questions: [] };
}
