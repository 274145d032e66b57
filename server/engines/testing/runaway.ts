import type { Connection } from '@/lib/connection';
import { administer } from './servers';
import type { TestTables } from './tables';

export const NUMBERS: TestTables = {
  numbers: {
    columns: { n: 'integer' },
    rows: Array.from({ length: 100 }, (_, n) => [n]),
    primaryKey: ['n'],
  },
};

/** Hours of work on `NUMBERS` that sends nothing back, and a mark to find it by on the server. */
export function runaway() {
  const mark = `mark_${crypto.randomUUID().slice(0, 8)}`;
  const aliases = [...'abcdef'];
  const sum = aliases.map((alias) => `${alias}.n`).join(' + ');
  const tables = aliases.map((alias) => `numbers ${alias}`).join(', ');
  return { mark, sql: `SELECT max(${sum}) AS ${mark} FROM ${tables}` };
}

const RUNNING = {
  postgres: "SELECT query FROM pg_stat_activity WHERE state = 'active'",
  mysql: 'SELECT info FROM information_schema.processlist',
  trino: "SELECT query FROM system.runtime.queries WHERE state NOT IN ('FINISHED', 'FAILED')",
};

/** Asks the server itself. */
export async function isRunning(connection: Connection, mark: string): Promise<boolean> {
  const rows = await administer(connection, RUNNING[connection.dialect]);
  return rows.some(([sql]) => String(sql).includes(mark));
}
