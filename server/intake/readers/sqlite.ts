import { chmodSync, copyFileSync, existsSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { quoteName } from '@/lib/sql/quote';
import { columnTypeOf } from '@/server/engines/sqlite/values';
import { readBytes } from '@/server/intake/bytes';
import { fileProblem } from '@/server/intake/problems';
import type { DatabaseChecker, InputFile } from '@/server/intake/source';

const WAL_VERSION = 2;
const TYPE_SAMPLE_ROWS = 500;

/**
 * Even reading a database in write-ahead mode puts files beside it, and a journal beside one has
 * to be rolled back. So those are copied, and the copy is brought to rest as a single file.
 */
function atRest({ path }: InputFile, folder: string): string {
  const sidecars = ['-wal', '-journal'].filter((suffix) => existsSync(path + suffix));
  if (readBytes(path, 18, 1)[0] !== WAL_VERSION && sidecars.length === 0) return path;
  const copy = join(mkdtempSync(join(folder, 'sqlite-')), 'data.sqlite');
  for (const suffix of ['', ...sidecars]) {
    copyFileSync(path + suffix, copy + suffix);
    chmodSync(copy + suffix, 0o600);
  }
  const database = new Database(copy);
  try {
    database.pragma('journal_mode = DELETE');
  } finally {
    database.close();
  }
  return copy;
}

export function openSqlite(path: string): Database.Database {
  const database = new Database(path, { readonly: true, timeout: 1_000 });
  database.pragma('trusted_schema = OFF');
  return database;
}

/** Opens a checked, read-only database for the length of `work`. */
export function usingSqlite<Result>(
  file: InputFile,
  folder: string,
  work: (database: Database.Database) => Result,
): Result {
  const { name } = file;
  const damaged = fileProblem('file_damaged', { name, format: 'SQLite' });
  let database: Database.Database | undefined;
  try {
    database = openSqlite(atRest(file, folder));
    if (database.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damaged;
    return work(database);
  } catch (error) {
    if (!(error instanceof Database.SqliteError)) throw error;
    throw error.code.startsWith('SQLITE_BUSY') ? fileProblem('file_in_use', { name }) : damaged;
  } finally {
    database?.close();
  }
}

export function relationsOf(database: Database.Database) {
  return database
    .prepare<[], { name: string; type: string }>(
      `SELECT name, type FROM pragma_table_list
       WHERE schema = 'main' AND type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'
       ORDER BY name`,
    )
    .all()
    .map(({ name, type }) => ({ name, isView: type === 'view' }));
}

function summarize(database: Database.Database, name: string) {
  const table = quoteName(name);
  const first = database.prepare<[], unknown[]>(`SELECT * FROM ${table} LIMIT ${TYPE_SAMPLE_ROWS}`);
  const sample = first.safeIntegers().raw().all();
  const typeAt = (declared: string | null, index: number) =>
    columnTypeOf(
      declared,
      sample.map((row) => row[index]),
    );
  return {
    name,
    rows: Number(database.prepare(`SELECT count(*) FROM ${table}`).pluck().get()),
    columns: first.columns().map(({ name, type }, index) => ({ name, type: typeAt(type, index) })),
  };
}

export const check: DatabaseChecker = async (file, folder) =>
  usingSqlite(file, folder, (database) => ({
    path: database.name,
    tables: relationsOf(database).flatMap(({ name, isView }) =>
      isView ? [] : summarize(database, name),
    ),
  }));
