import type { Database } from 'better-sqlite3';
import { quoteName } from '@/lib/sql/quote';
import { type Reader, withViewsLeftOut } from '@/server/intake/source';
import { openSqlite, relationsOf, usingSqlite } from './sqlite';
import { copyTable } from './typed-table';

const DAY = '[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]';

/** DuckDB types, each with what every value must be for a column to have it. The first wins. */
const TYPES: [string, (value: string) => string][] = [
  ['BOOLEAN', (value) => `${value} IN (0, 1) AND typeof(${value}) = 'integer'`],
  ['BIGINT', (value) => `typeof(${value}) = 'integer'`],
  [
    'DOUBLE',
    (value) =>
      `typeof(${value}) = 'real' OR (typeof(${value}) = 'integer' AND ${value} BETWEEN -9e15 AND 9e15)`,
  ],
  ['DATE', (value) => `${value} GLOB '${DAY}' AND date(${value}, '+0 days') IS ${value}`],
  [
    'TIMESTAMP',
    (value) =>
      `${value} GLOB '${DAY}*' AND substr(${value}, 11) NOT GLOB '*[-+]*'
       AND date(${value}, '+0 days') IS substr(${value}, 1, 10)`,
  ],
  ['BLOB', (value) => `typeof(${value}) = 'blob'`],
];

/** SQLite lets a column hold anything, so its type in DuckDB depends on all of its values. */
function typeOf(database: Database, table: string, name: string, declared: string | null): string {
  const column = quoteName(name);
  const has = (condition: string) =>
    database.prepare(`SELECT 1 FROM ${table} WHERE ${column} IS NOT NULL AND ${condition}`).get();
  if (!has('true')) return 'VARCHAR';
  const candidates = /BOOL/i.test(declared ?? '') ? TYPES : TYPES.slice(1);
  return candidates.find(([, fits]) => !has(`NOT (${fits(column)})`))?.[0] ?? 'VARCHAR';
}

const textOf = (value: unknown) =>
  Buffer.isBuffer(value) ? value.toString('hex').replace(/../g, '\\x$&') : String(value);

/** Copies the tables of a SQLite file that comes with other files. */
export const read: Reader = async (file, bench) => {
  const { path, relations } = usingSqlite(file, bench.scratch, (database) => ({
    path: database.name,
    relations: relationsOf(database),
  }));
  return withViewsLeftOut(relations, ({ name }) => ({
    name,
    async load(target) {
      const database = openSqlite(path);
      try {
        const table = quoteName(name);
        const select = database.prepare<[], unknown[]>(`SELECT * FROM ${table}`);
        const columns = select.columns();
        const staging = bench.uniqueName();
        await bench.run(
          `CREATE TEMP TABLE ${staging} (${columns.map((_, at) => `c${at} VARCHAR`).join(', ')})`,
        );
        const appender = await bench.connection.createAppender(staging, 'main', 'temp');
        for (const row of select.safeIntegers().raw().iterate()) {
          for (const value of row) {
            if (value === null) appender.appendNull();
            else appender.appendVarchar(textOf(value));
          }
          appender.endRow();
        }
        appender.closeSync();
        const typed = columns.map(
          ({ name, type }, at) =>
            `c${at}::${typeOf(database, table, name, type)} AS ${quoteName(name)}`,
        );
        const loaded = await copyTable(
          bench,
          file,
          `SELECT ${typed.join(', ')} FROM ${staging}`,
          target.table,
        );
        await bench.run(`DROP TABLE ${staging}`);
        return loaded;
      } finally {
        database.close();
      }
    },
  }));
};
