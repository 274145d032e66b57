import Database from 'better-sqlite3';
import type { DatabaseFile } from '@/server/engines/file-engine';
import { OpenFiles } from '@/server/engines/open-files';
import { localTime } from './values';

function openLocked({ path, timeZone }: DatabaseFile): Database.Database {
  const database = new Database(path, { readonly: true, fileMustExist: true });
  database.pragma('query_only = ON');
  // The file's own views are as untrusted as any other SQL.
  database.pragma('trusted_schema = OFF');
  // Sorting in memory puts it under the worker's limit, where it cannot fill the disk.
  database.pragma('temp_store = MEMORY');
  // SQLite's own date functions know only UTC and the machine's zone.
  const options = { deterministic: true, safeIntegers: true };
  database.function('local_time', options, (cell: unknown) => localTime(cell, timeZone));
  // Opening reads nothing, so a damaged file would otherwise fail later, as a query error.
  database.prepare('SELECT count(*) FROM sqlite_schema').get();
  return database;
}

export const sqliteFiles = new OpenFiles(openLocked, (database) => database.close());
