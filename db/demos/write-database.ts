import { DuckDBInstance } from '@duckdb/node-api';

export type Row = Record<string, string | number | boolean>;

export interface DemoTable {
  name: string;
  /** Each column's SQL type and constraints. */
  columns: Record<string, string>;
  rows: Row[];
}

/** A table must come after those that it references. */
export async function writeDatabase(path: string, tables: DemoTable[]): Promise<void> {
  const instance = await DuckDBInstance.create(path);
  const connection = await instance.connect();
  try {
    await connection.run('BEGIN');
    for (const { name, columns, rows } of tables) {
      const names = Object.keys(columns);
      const definitions = names.map((column) => `${column} ${columns[column]} NOT NULL`);
      await connection.run(`CREATE TABLE ${name} (${definitions.join(', ')})`);
      const appender = await connection.createAppender(name);
      for (const row of rows) {
        // The appender casts each value to its column's type.
        for (const column of names) {
          const value = row[column];
          if (typeof value === 'number') appender.appendDouble(value);
          else appender.appendVarchar(String(value));
        }
        appender.endRow();
      }
      appender.closeSync();
    }
    await connection.run('COMMIT');
  } finally {
    connection.closeSync();
    instance.closeSync();
  }
}
