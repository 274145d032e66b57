import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { afterAll } from 'vitest';
import { quoteName } from '@/lib/sql/quote';
import { valueReader } from '@/server/engines/duckdb/values';
import { importFiles } from '@/server/intake/import-files';

const root = mkdtempSync(join(tmpdir(), 'askbook-intake-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(root, 'case-'));

export async function query(path, ...statements) {
  const instance = await DuckDBInstance.create(path, { access_mode: 'READ_ONLY' });
  const connection = await instance.connect();
  const results = [];
  for (const sql of statements) {
    const result = await connection.runAndReadAll(sql);
    const readers = result.columnTypes().map((type) => valueReader(type.toString(), 'UTC'));
    const rows = result.getRows().map((row) => row.map((cell, at) => readers[at](cell)));
    results.push([result.columnNames(), ...rows]);
  }
  connection.closeSync();
  instance.closeSync();
  return results;
}

/** Imports files given as `{ name, content }` or `{ name, path }`. */
export function importContents(files, choices = {}) {
  const home = newFolder();
  const folder = join(home, 'out');
  mkdirSync(folder);
  const sources = files.map(({ content, ...file }, index) => {
    const path = file.path ?? join(home, String(index));
    if (content !== undefined) writeFileSync(path, content);
    return { ...file, path };
  });
  return importFiles({ files: sources, choices, folder });
}

/** Imports files, and reads every table back as its header followed by its rows. */
export async function readFiles(files, choices = {}) {
  const result = await importContents(files, choices);
  const contents = await query(
    result.database.path,
    ...result.tables.map(({ name }) => `FROM ${quoteName(name)}`),
  );
  const tables = result.tables.map((table, index) => ({
    ...table,
    all: contents[index],
    values: contents[index].slice(1).map((row) => row.at(-1)),
    codes: table.notes.map(({ code }) => code),
  }));
  return { ...result, ...tables[0], tables };
}

export const read = (content, name = 't.csv', choices = {}) =>
  readFiles([{ name, content }], choices);

/** Reads one column of values, quoted, beside a column of labels. */
export function readColumn(values, { header = 'v', separator = ',', choice, whenAmbiguous } = {}) {
  const lines = values.map((value, index) => `r${index}${separator}"${value}"`);
  const tables = choice && { t: { columns: { [header]: choice } } };
  const content = [`label${separator}${header}`, ...lines].join('\n');
  return read(content, 't.csv', { tables, whenAmbiguous });
}

/** The problem that an import fails with. */
export const refusal = (reading) =>
  reading.then(
    () => Promise.reject(new Error('The import succeeded')),
    (error) => (error.name === 'Problem' ? error : Promise.reject(error)),
  );
