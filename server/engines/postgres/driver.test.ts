import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { openServerEngine } from '@/server/engines/server-engine';
import { describeEngines, loadDatabase, ungoverned } from '@/server/engines/testing/databases';
import { administer, createSchema } from '@/server/engines/testing/servers';

const statements = [
  "CREATE TYPE mood AS ENUM ('calm')",
  'CREATE DOMAIN price AS numeric(8, 2)',
  'CREATE TABLE shops (region int, code int, secret text, PRIMARY KEY (code, region))',
  `CREATE TABLE sales (region int, shop int, mood mood, price price, tip money, tag char(4), list int[],
     FOREIGN KEY (shop, region) REFERENCES shops) PARTITION BY LIST (region)`,
  'CREATE TABLE sales_1 PARTITION OF sales FOR VALUES IN (1)',
  'CREATE TABLE pg_user (name text)',
  "INSERT INTO shops VALUES (1, 7, 'x')",
  "INSERT INTO sales SELECT 1, 7, 'calm', 1.5, -1234.5, 'ab', '{1}' FROM generate_series(1, 40)",
  "COMMENT ON TABLE sales IS '销售'",
  "COMMENT ON COLUMN sales.price IS 'After discount'",
  'ANALYZE sales',
  "CREATE FUNCTION wipe() RETURNS int LANGUAGE sql AS 'DELETE FROM sales RETURNING 1'",
];

describeEngines('the driver', () => {
  let database;
  const rowsOf = async (sql, engine = database.engine) => (await engine.run(ungoverned(sql))).rows;
  async function openWith(changes) {
    const engine = await openServerEngine(
      { ...database.connection, ...changes },
      { timeZone: 'UTC' },
    );
    onTestFinished(() => engine.close());
    return engine;
  }
  beforeAll(async () => {
    database = await loadDatabase('postgres', {}, { statements });
  });
  afterAll(() => database.close());

  it('describes comments, estimates and compound keys, and no partition', async () => {
    const tables = await database.engine.describe();
    const [sales, shops] = tables;
    expect(tables.map(({ name }) => name)).toEqual([
      'sales',
      'shops',
      `${database.schema}.pg_user`,
    ]);
    expect(sales).toMatchObject({ description: '销售', rowEstimate: 40 });
    expect(sales.columns[3].description).toBe('After discount');
    expect(shops.primaryKey).toEqual(['code', 'region']);
    expect(sales.foreignKeys).toEqual([
      { columns: ['shop', 'region'], table: 'shops', references: ['code', 'region'] },
    ]);
  });

  it('reads enums, domains, money and padded text as it describes them', async () => {
    const { columns, rows } = await database.engine.run(ungoverned('SELECT * FROM sales LIMIT 1'));
    const [sales] = await database.engine.describe();
    expect(rows).toEqual([[1, 7, 'calm', 1.5, -1234.5, 'ab', '{1}']]);
    expect(sales.columns).toMatchObject(columns);
  });

  it('names tables outside the first schema in full', async () => {
    const other = await createSchema('postgres');
    onTestFinished(other.drop);
    await administer(
      other.connection,
      `CREATE TABLE shops (a int, b int, FOREIGN KEY (a, b) REFERENCES ${database.schema}.shops)`,
    );
    const engine = await openWith({ schemas: [other.name, database.schema] });
    const tables = await engine.describe();
    expect(tables[0]).toMatchObject({
      name: 'shops',
      foreignKeys: [{ table: `${database.schema}.shops` }],
    });
    expect(tables.at(-1).path).toEqual([database.schema, 'shops']);
    expect(await rowsOf('SELECT * FROM shops', engine)).toEqual([]);
  });

  it('needs only USAGE and SELECT, and lists only what they allow', async () => {
    const { connection, schema } = database;
    await administer(
      connection,
      `CREATE ROLE ${schema} LOGIN PASSWORD 'p'`,
      `GRANT USAGE ON SCHEMA ${schema} TO ${schema}`,
      `GRANT SELECT (code) ON shops TO ${schema}`,
    );
    onTestFinished(() => administer(connection, `DROP OWNED BY ${schema}`, `DROP ROLE ${schema}`));
    const engine = await openWith({ user: schema, password: 'p', schemas: [] });
    expect(await engine.describe()).toMatchObject([
      { name: `${schema}.shops`, columns: [{ name: 'code' }], primaryKey: [] },
    ]);
  });

  it('reads a backslash as the gate does, even after a query changed the setting', async () => {
    await rowsOf("SELECT set_config('standard_conforming_strings', 'off', false)");
    expect(await rowsOf("SELECT 'a\\', 'b'")).toEqual([['a\\', 'b']]);
  });

  it('runs no function that writes', async () => {
    await expect(rowsOf('SELECT wipe()')).rejects.toThrow(/read-only/);
  });

  it.each([
    ['off', false],
    ['require', true],
  ])('with TLS %s, encrypted is %s', async (tls, encrypted) => {
    const sql = 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()';
    expect(await rowsOf(sql, await openWith({ tls }))).toEqual([[encrypted]]);
  });

  it('takes nothing from the PG variables', async () => {
    onTestFinished(vi.unstubAllEnvs);
    vi.stubEnv('PGPASSWORD', database.connection.password);
    vi.stubEnv('PGOPTIONS', '-c work_mem=77kB');
    vi.stubEnv('PGSSLMODE', 'verify-full');
    expect(await rowsOf("SELECT current_setting('work_mem') = '77kB'", await openWith({}))).toEqual(
      [[false]],
    );
    await expect(rowsOf('SELECT 1', await openWith({ password: '' }))).rejects.toMatchObject({
      code: 'login_refused',
    });
  });

  it('outlives a session that the server ends', async () => {
    const ending = rowsOf('SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(5)');
    await expect(ending).rejects.toMatchObject({ code: 'connection_lost' });
    const [[pid]] = await rowsOf('SELECT pg_backend_pid()');
    await administer(database.connection, `SELECT pg_terminate_backend(${pid}, 5000)`);
    expect(await rowsOf('SELECT 1')).toEqual([[1]]);
  });
}, ['postgres']);
