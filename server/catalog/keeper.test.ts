import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { semanticModelSchema } from '@/lib/catalog/semantic-model';
import { OWNER } from '@/server/actor';
import { addConnection } from '@/server/datasets/connections';
import { describeDataset } from '@/server/datasets/explore';
import { openDataset } from '@/server/datasets/open';
import { RunningSource } from '@/server/datasets/running-source';
import { describeEngines, loadDatabase } from '@/server/engines/testing/databases';
import { administer } from '@/server/engines/testing/servers';
import { answer } from '@/server/pipeline/answer';
import { testWorkspace } from '@/server/testing/workspace';

const workspace = testWorkspace();
const table = (columns, rows) => ({ columns, rows });
const TABLES = {
  customers: table({ id: 'integer', city: 'text' }, [
    [1, 'Oslo'],
    [2, 'Oslo'],
    [3, null],
  ]),
  categories: table({ category_code: 'text' }, [['a'], ['b']]),
  // Its ids repeat, so nothing can point at one of its rows.
  couriers: table({ id: 'integer' }, [[1], [1], [2]]),
  // None of its ids is one that the orders hold.
  stores: table({ id: 'integer' }, [[7], [8]]),
  orders: table(
    {
      id: 'integer',
      billing_customer_id: 'integer',
      category_code: 'text',
      courier_id: 'integer',
      store_id: 'integer',
      placed: 'date',
      amount: 'decimal',
    },
    [
      [1, 1, 'a', 1, 1, '2026-03-01', 100],
      [2, 2, 'a', 1, 2, '2026-04-30', 50.5],
      [3, 1, 'b', 2, 2, '2025-04-10', 25],
    ],
  ),
};

describeEngines('the catalog', (dialect) => {
  let database;
  let catalog;
  const column = (name, column) =>
    catalog.tables.find((one) => one.name === name).columns.find((one) => one.name === column);

  beforeAll(async () => {
    database = await loadDatabase(dialect, TABLES);
    const settings = { name: 'test', timeZone: 'UTC', fiscalYearStart: 1 };
    const { dataset } = new RunningSource(database.engine, settings, semanticModelSchema.parse({}));
    catalog = await dataset.catalog.joined(Object.keys(TABLES));
  });
  afterAll(() => database.close());

  test('profiles values, ranges and roles', () => {
    expect(column('customers', 'city')).toMatchObject({
      role: 'dimension',
      profile: { nulls: 1, distinct: 1, values: [{ value: 'Oslo', count: 2 }] },
    });
    expect(column('orders', 'amount')).toMatchObject({
      role: 'measure',
      profile: { min: 25, max: 100 },
    });
    expect(column('orders', 'placed')).toMatchObject({
      role: 'time',
      profile: { min: '2025-04-10' },
    });
    expect(column('orders', 'store_id').role).toBe('identifier');
  });

  test('infers the joins that the data bears out, and no others', () => {
    const joins = catalog.joins.map(
      ({ from, to, cardinality }) =>
        `${from.table}.${from.columns} ${cardinality} ${to.table}.${to.columns}`,
    );
    expect(joins).toEqual([
      'orders.billing_customer_id many_to_one customers.id',
      'orders.category_code many_to_one categories.category_code',
    ]);
  });
});

describeEngines(
  'a connected server',
  (dialect) => {
    let database;
    beforeAll(async () => {
      database = await loadDatabase(dialect, { customers: TABLES.customers });
      await addConnection(workspace, OWNER, { name: dialect }, database.connection);
    });
    afterAll(() => database.close());

    test('is profiled in the background, and its password is neither shown nor stored in clear', async () => {
      expect((await describeDataset(workspace, OWNER, dialect)).profiling).toBe(true);
      const detail = await vi.waitUntil(async () => {
        const latest = await describeDataset(workspace, OWNER, dialect);
        return !latest.profiling && latest;
      }, 30_000);
      expect(detail.catalog.tables[0].sample).toEqual({ rows: 3, complete: false });

      const home = workspace.settings.home;
      const stored = readdirSync(home).map((file) => readFileSync(join(home, file), 'latin1'));
      expect(JSON.stringify(detail) + stored.join()).not.toContain(database.connection.password);
    });

    test('has its new values and tables noticed', async () => {
      const dataset = await openDataset(workspace, OWNER, dialect);
      const rows = async (input) => (await answer(workspace, { dataset, input })).rows;
      await administer(
        database.connection,
        "INSERT INTO customers VALUES (4, 'Lima')",
        'CREATE TABLE fresh AS SELECT 7 AS n',
      );
      expect(await rows({ question: 'how many customers in Lima' })).toEqual([[1]]);
      await expect
        .poll(() => rows({ sql: 'SELECT n FROM fresh' }), { timeout: 30_000 })
        .toEqual([[7]]);
    });
  },
  ['postgres', 'mysql', 'trino'],
);

describeEngines(
  'a large table',
  (dialect) => {
    test('is sampled within a bound, from end to end', async () => {
      const statements = [
        `CREATE TABLE big AS WITH RECURSIVE d(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM d WHERE n < 499)
         SELECT a.n * 500 + b.n AS reading FROM d a, d b ORDER BY 1`,
        ...(dialect === 'postgres' ? ['ANALYZE big'] : []),
      ];
      const { engine, close } = await loadDatabase(dialect, {}, { statements });
      const source = new RunningSource(engine, { timeZone: 'UTC' }, semanticModelSchema.parse({}));
      const [{ sample, columns }] = (await source.dataset.catalog.profiled(['big'])).tables;
      await close();
      expect(sample.complete).toBe(false);
      expect(sample.rows).toBeLessThanOrEqual(5_000);
      expect(columns[0].profile.max).toBeGreaterThan(150_000);
    });
  },
  ['duckdb', 'sqlite', 'postgres'],
);
