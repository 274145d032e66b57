import { afterAll, beforeAll } from 'vitest';
import type { DialectName, TableSchema } from '@/lib/catalog/types';
import { effectivePolicy, type PolicyInput } from '@/lib/policy';
import { isProblem, type Problem } from '@/lib/problem';
import { loadDatabase, type TestDatabase } from '@/server/engines/testing/databases';
import type { TestTables } from '@/server/engines/testing/tables';
import { describeViews } from '@/server/gate/check-policy';
import { govern } from '@/server/gate/govern';

export const LIMITS = { maxRows: 1_000, timeoutMs: 30_000 };

export const SHOP = {
  customers: {
    columns: { id: 'integer', name: 'text', phone: 'text' },
    rows: [
      [1, 'Acme', 'x1'],
      [2, 'Bolt', 'x2'],
      [3, "O'Hara Ltd", 'x3'],
    ],
    primaryKey: ['id'],
  },
  orders: {
    columns: {
      id: 'integer',
      customer_id: 'integer',
      region: 'text',
      amount: 'integer',
      placed: 'date',
      ref: 'text',
    },
    rows: [
      [10, 1, 'East', 100, '2026-03-01', 'A;1'],
      [11, 2, 'West', 50, '2026-04-30', 'B--2'],
      [12, 3, 'East', 25, '2025-04-10', 'C'],
    ],
    primaryKey: ['id'],
    references: { customer_id: ['customers', 'id'] },
  },
  items: {
    columns: { order_id: 'integer', sku: 'text' },
    rows: [
      [10, 'p'],
      [10, 'q'],
      [10, 'r'],
      [11, 'p'],
    ],
  },
  门店: { columns: { 城市: 'text', 销售额: 'integer' }, rows: [['苏州', 8]] },
} satisfies TestTables;

export const EAST = {
  role: {
    tables: { orders: { rows: "region = 'East'" }, customers: { hide: ['phone'] }, 门店: {} },
  },
} satisfies PolicyInput;

/** Loads a database for a suite, and queries it through the gate. */
export function useDatabase(
  dialect: DialectName,
  tables: TestTables = SHOP,
  statements: string[] = [],
) {
  const loaded = {} as { database: TestDatabase; tables: TableSchema[] };
  beforeAll(async () => {
    loaded.database = await loadDatabase(dialect, tables, { statements });
    loaded.tables = await loaded.database.engine.describe();
  });
  afterAll(() => loaded.database.close());

  async function scope(input: PolicyInput = { role: 'unrestricted' }) {
    const { views } = await describeViews(input.views ?? {}, loaded.database.engine, loaded.tables);
    return { dialect, tables: [...loaded.tables, ...views], policy: effectivePolicy(input) };
  }
  const run = async (sql: string, input?: PolicyInput) =>
    loaded.database.engine.run(await govern(sql, await scope(input), LIMITS));
  const rows = async (sql: string, input?: PolicyInput) => (await run(sql, input)).rows;
  return { loaded, scope, run, rows };
}

export async function refusalOf(work: Promise<unknown>): Promise<Problem> {
  const outcome = await work.catch((error) => error);
  if (isProblem(outcome)) return outcome;
  throw outcome instanceof Error ? outcome : new Error(`Not refused: ${JSON.stringify(outcome)}`);
}
