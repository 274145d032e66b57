import Database from 'better-sqlite3';
import { quoteName } from '@/lib/sql/quote';
import type { ColumnType, Value } from '@/lib/values';
import { describe } from '@/server/engines/duckdb/describe';
import { query } from '@/server/engines/duckdb/query';
import type { DatabaseFile } from '@/server/engines/file-engine';

const ROWS_PER_READ = 50_000;

const STORED_AS: Partial<Record<ColumnType, string>> = {
  integer: 'INTEGER',
  decimal: 'REAL',
  boolean: 'BOOLEAN',
};

/** As SQLite's own functions write them: truth as 1, and a space before a time. */
function stored(value: Value, type?: ColumnType) {
  if (typeof value === 'boolean') return Number(value);
  return type === 'timestamp' && typeof value === 'string' ? value.replace('T', ' ') : value;
}

/** Copies a DuckDB file's tables to a new SQLite file, for gold SQL that is written in SQLite. */
export async function copyToSqlite({ file, path }: { file: DatabaseFile; path: string }) {
  const copy = new Database(path);
  try {
    copy.exec('BEGIN');
    for (const { name, path: source, columns } of await describe(file)) {
      const definitions = columns.map(
        (one) => `${quoteName(one.name)} ${STORED_AS[one.type] ?? 'TEXT'}`,
      );
      copy.exec(`CREATE TABLE ${quoteName(name)} (${definitions})`);
      const insert = copy.prepare(
        `INSERT INTO ${quoteName(name)} VALUES (${columns.map(() => '?')})`,
      );
      const table = source.map(quoteName).join('.');
      for (let offset = 0, more = true; more; offset += ROWS_PER_READ) {
        const sql = `SELECT * FROM ${table} LIMIT ${ROWS_PER_READ + 1} OFFSET ${offset}`;
        const { rows, truncated } = await query({ file, sql, maxRows: ROWS_PER_READ });
        for (const row of rows)
          insert.run(row.map((value, at) => stored(value, columns[at]?.type)));
        more = truncated;
      }
    }
    copy.exec('COMMIT');
  } finally {
    copy.close();
  }
}
