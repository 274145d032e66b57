import { expect, it } from 'vitest';
import type { PolicyInput, RoleEntry } from '@/lib/policy';
import { dialects } from '@/lib/sql/dialects';
import { describeEngines } from '@/server/engines/testing/databases';
import { govern } from './govern';
import { EAST, LIMITS, refusalOf, SHOP, useDatabase } from './testing/shop';

const views = {
  large: { sql: 'SELECT * FROM orders WHERE amount >= 50' },
  large_total: { sql: 'WITH t AS (SELECT amount FROM large) SELECT SUM(amount) AS total FROM t' },
  contacts: { sql: 'SELECT id, phone, phone AS line FROM customers WHERE id = 1' },
};
const role = (tables: RoleEntry['tables'], rest: Partial<PolicyInput> = {}) => ({
  role: { tables },
  ...rest,
});

describeEngines('a policy', (dialect) => {
  const { loaded, scope, run, rows } = useDatabase(dialect, SHOP, [
    'CREATE VIEW native AS SELECT id FROM orders',
  ]);
  const ids = async (sql: string, input?: PolicyInput) =>
    (await rows(`${sql} ORDER BY 1`, input)).flat();
  const refusal = (sql: string, input?: PolicyInput) => refusalOf(run(sql, input));

  it('leaves comments inside strings, and a CTE that only reads', async () => {
    expect(await rows("SELECT id FROM orders WHERE ref = 'B--2'; -- done")).toEqual([[11]]);
    expect(await rows('WITH t AS (SELECT 7 AS n) SELECT n FROM t')).toEqual([[7]]);
  });

  it('treats a hidden column as one that does not exist', async () => {
    const { columns } = await run('SELECT * FROM customers', EAST);
    expect(columns.map(({ name }) => name)).toEqual(['id', 'name']);
    for (const column of ['phone', 'customers.phone', 'absent']) {
      const problem = await refusal(`SELECT id FROM customers WHERE ${column} = 'x1'`, EAST);
      expect(problem.code).toBe('unknown_column');
    }
  });

  it('treats a forbidden table as one that does not exist', async () => {
    const without = {
      ...(await scope(EAST)),
      tables: loaded.tables.filter(({ name }) => name !== 'items'),
    };
    for (const sql of ['SELECT * FROM items', 'SELECT * FROM item']) {
      expect((await refusal(sql, EAST)).data).toEqual(
        (await refusalOf(govern(sql, without, LIMITS))).data,
      );
    }
  });

  it('masks a value before any clause sees it', async () => {
    const masked = role({ customers: { mask: ['phone'] }, orders: { mask: ['amount', 'placed'] } });
    expect(
      await rows('SELECT MAX(phone), SUM(amount), MAX(placed) FROM customers, orders', masked),
    ).toEqual([['***', null, null]]);
    expect(await rows("SELECT id FROM customers WHERE phone LIKE 'x%'", masked)).toEqual([]);
    expect((await rows('SELECT id FROM orders ORDER BY amount, id', masked)).flat()).toEqual([
      10, 11, 12,
    ]);
  });

  it.each(["O'Hara Ltd", "' OR '1' = '1", "\\' OR 1 = 1 -- ", 'x\\', ':user.company'])(
    'binds the attribute %s as text',
    async (company) => {
      const input = role(
        { customers: { rows: 'name = :user.company' } },
        { attributes: { company } },
      );
      expect(await ids('SELECT id FROM customers', input)).toEqual(
        company.startsWith('O') ? [3] : [],
      );
    },
  );

  it.each([
    'NOT region = :user.region',
    'region = :user.region OR id > 0',
    ':user.constructor IS NULL',
  ])('gives no rows for %s with no attribute', async (filter) => {
    const input = role({ orders: { rows: filter } }, { attributes: { region: '' } });
    expect(await rows('SELECT id FROM orders', input)).toEqual([]);
  });

  it('lets a filter read a table that the role cannot, and that no CTE can stand in for', async () => {
    const input = role({
      orders: { rows: "orders.id IN (SELECT order_id FROM items WHERE sku = 'q') -- why" },
    });
    const forged = "WITH items AS (SELECT 11 AS order_id, 'q' AS sku) SELECT id FROM orders";
    expect(await ids(forged, input)).toEqual([10]);
  });

  it('tells nothing of a forbidden row through an error', async () => {
    // Only order 11 fails each test, and the filter is dear enough for a planner to run it last.
    const filter =
      "LOWER(UPPER(LOWER(TRIM(region)))) LIKE '%east%' OR EXISTS (SELECT 1 FROM customers c WHERE c.id = amount)";
    const bad = "CASE WHEN id = 11 THEN ref ELSE '1' END";
    const failing =
      {
        sqlite: `json_extract('{}', CASE WHEN id = 11 THEN ref ELSE '$' END) IS NOT NULL`,
        mysql: 'EXP(CASE WHEN id = 11 THEN 1000 ELSE 1 END) > 0',
      }[dialect as string] ?? `CAST(${bad} AS INTEGER) = 1`;
    for (const sql of [
      `SELECT id FROM orders WHERE ${failing}`,
      `SELECT id FROM (SELECT * FROM orders) o JOIN (SELECT 1 AS one) x ON ${failing}`,
      `SELECT id FROM orders GROUP BY id, ref HAVING ${failing}`,
    ]) {
      expect((await refusal(sql)).code).toBe('query_failed');
      expect(await ids(sql, role({ orders: { rows: filter } }))).toEqual([10, 12]);
    }
  });

  it.skipIf(dialect === 'mysql')(
    'tells nothing through an error in the filter itself',
    async () => {
      const test =
        dialect === 'sqlite' ? "json_extract('{}', ref) = 1" : 'CAST(ref AS INTEGER) = 1';
      const problem = await refusal('SELECT id FROM orders', role({ orders: { rows: test } }));
      expect(problem.data).toMatchObject({ code: 'policy_misfit', params: { name: 'orders' } });
    },
  );

  it('keeps the policy out of column names, and gives text that can be governed again', async () => {
    const sql = 'SELECT (SELECT COUNT(*) FROM orders)';
    expect(JSON.stringify(await run(sql, EAST))).not.toContain('East');
    const { source } = await govern('SELECT id FROM orders; -- all', await scope(EAST), LIMITS);
    expect(await rows(`SELECT COUNT(*) FROM (${source}) AS counted`, EAST)).toEqual([[2]]);
  });

  it('gives the owner views as tables, which no CTE can reach into', async () => {
    const sql = 'WITH orders AS (SELECT 999 AS amount) SELECT total FROM large_total';
    expect(await rows(sql, { role: 'unrestricted', views })).toEqual([[150]]);
  });

  it('filters inside views, and grants a view without its tables', async () => {
    const east = role({ large_total: {}, orders: EAST.role.tables.orders }, { views });
    expect(await rows('SELECT total FROM large_total', east)).toEqual([[100]]);
    const only = role({ large: { rows: 'amount < 100', hide: ['ref'] } }, { views });
    expect(await rows('SELECT * FROM large', only)).toEqual([[11, 2, 'West', 50, '2026-04-30']]);
    expect((await refusal('SELECT * FROM orders', only)).code).toBe('unknown_table');
  });

  it('hides and masks inside views, whatever they call the column', async () => {
    const sensitive = { customers: ['phone'] };
    const contacts = (tables: RoleEntry['tables']) =>
      rows('SELECT * FROM contacts', role(tables, { views, sensitive }));
    expect(await contacts({ contacts: {} })).toEqual([[1, '***', '***']]);
    expect(await contacts({ contacts: { unmask: ['phone'] } })).toEqual([[1, 'x1', 'x1']]);
    expect(
      await contacts({ contacts: { unmask: ['phone'] }, customers: { hide: ['phone'] } }),
    ).toEqual([[1, '***']]);
    expect((await refusalOf(contacts({ contacts: { rows: "phone <> 'x1'" } }))).code).toBe(
      'policy_misfit',
    );
  });

  it('admits a view of the database’s own only when nothing is restricted, or on trust', async () => {
    const { orders } = EAST.role.tables;
    expect(await ids('SELECT id FROM native', role('all'))).toEqual([10, 11, 12]);
    expect((await refusal('SELECT id FROM native', role({ orders, native: {} }))).code).toBe(
      'unknown_table',
    );
    const wrapped = role(
      { orders, wrapper: {} },
      { views: { wrapper: { sql: 'SELECT * FROM native' } } },
    );
    expect((await refusal('SELECT id FROM wrapper', wrapped)).code).toBe('policy_misfit');
    expect(await ids('SELECT id FROM native', role({ orders, native: { trust: true } }))).toEqual([
      10, 11, 12,
    ]);
  });

  it('fails closed when it no longer fits the schema', async () => {
    const cases: [string, PolicyInput][] = [
      ['SELECT * FROM customers', role({ customers: { hide: ['mobile'] } })],
      ['SELECT * FROM large', role({ large: {}, old_orders: { rows: '1 = 0' } }, { views })],
      [
        "SELECT (SELECT COUNT(*) FROM orders) FROM (SELECT 'East' AS zone) forged",
        role({ orders: { rows: "zone = 'East'" } }),
      ],
    ];
    for (const [sql, input] of cases)
      expect((await refusal(sql, input)).code).toBe('policy_misfit');
  });

  it('has the engine refuse a table that the gate missed', async () => {
    const query = await govern('SELECT id FROM orders', await scope(EAST), LIMITS);
    const missed = (sql: string) =>
      refusalOf(loaded.database.engine.run({ ...query, sql: `${query.sql} UNION ALL ${sql}` }));
    expect((await missed('SELECT order_id FROM items')).code).toBe('cross_check_failed');
    if (dialect === 'sqlite' || dialect === 'trino') return;
    expect((await missed('SELECT id FROM orders')).code).toBe('cross_check_failed');
  });

  it('keeps the gate’s own names from queries', async () => {
    const alias = dialects[dialect].quoteName('_Askbook');
    expect((await refusal(`SELECT 1 FROM orders AS ${alias}`, EAST)).code).toBe('reserved_name');
  });

  it.runIf(dialect === 'duckdb' || dialect === 'postgres')(
    'keeps a hidden column out of whole rows',
    async () => {
      const sql = 'SELECT CAST(c AS TEXT), to_json(c) FROM customers c';
      expect(JSON.stringify(await rows(sql))).toContain('x1');
      expect(JSON.stringify(await rows(sql, EAST))).not.toMatch(/x1|phone/);
    },
  );

  it.runIf(dialect === 'postgres')('keeps a hidden column’s name out of row types', async () => {
    expect((await refusal("SELECT to_json('(,,)'::customers)", EAST)).kind).toBe('denied');
  });
});
