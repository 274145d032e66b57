import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { openServerEngine } from '@/server/engines/server-engine';
import { describeEngines, loadDatabase, ungoverned } from '@/server/engines/testing/databases';
import { administer, createSchema } from '@/server/engines/testing/servers';

const statements = [
  'CREATE TABLE shops (region int, code int, secret text, PRIMARY KEY (code, region))',
  `CREATE TABLE sales (region int, shop int, state tinyint(1), paid bit(1), tag char(4) CHARSET gbk,
     raw varbinary(2), big bigint unsigned COMMENT 'Serial', sold timestamp NULL, noted datetime,
     FOREIGN KEY (shop, region) REFERENCES shops (code, region)) COMMENT '销售'`,
  "INSERT INTO shops VALUES (1, 7, 'x')",
  `INSERT INTO sales VALUES
     (1, 7, 2, 1, '苏州', 0xFF00, 18446744073709551615, '2026-07-01 20:00:00', '2026-07-01 20:00:00')`,
  'ANALYZE TABLE sales',
  'CREATE FUNCTION wipe() RETURNS int BEGIN DELETE FROM sales; RETURN 1; END',
];

describeEngines('the driver', () => {
  let database;
  const rowsOf = async (sql, engine = database.engine) => (await engine.run(ungoverned(sql))).rows;
  async function openWith(changes, timeZone = 'UTC') {
    const engine = await openServerEngine({ ...database.connection, ...changes }, { timeZone });
    onTestFinished(() => engine.close());
    return engine;
  }
  beforeAll(async () => {
    database = await loadDatabase('mysql', {}, { statements });
  });
  afterAll(() => database.close());

  it('describes comments, estimates and compound keys', async () => {
    const [sales, shops] = await database.engine.describe();
    expect(sales).toMatchObject({ description: '销售', rowEstimate: 1 });
    expect(sales.columns[6].description).toBe('Serial');
    expect(shops.primaryKey).toEqual(['code', 'region']);
    expect(sales.foreignKeys).toEqual([
      { columns: ['shop', 'region'], table: 'shops', references: ['code', 'region'] },
    ]);
  });

  it('loses nothing of a status in a boolean column, GBK text, bytes or an unsigned number', async () => {
    expect(await rowsOf('SELECT state, paid, tag, raw, big FROM sales')).toEqual([
      [2, true, '苏州', '\\xff00', '18446744073709551615'],
    ]);
  });

  it('names tables of other databases in full', async () => {
    const other = await createSchema('mysql');
    onTestFinished(other.drop);
    await administer(other.connection, 'CREATE TABLE shops (a int)');
    const tables = await (await openWith({ schemas: [database.schema, other.name] })).describe();
    expect(tables.map(({ path }) => path)).toEqual([['sales'], ['shops'], [other.name, 'shops']]);
  });

  it('needs only SELECT, and lists only what it allows', async () => {
    const { connection, schema } = database;
    await administer(
      connection,
      `CREATE USER ${schema} IDENTIFIED BY 'p'`,
      `GRANT SELECT (code) ON shops TO ${schema}`,
    );
    onTestFinished(() => administer(connection, `DROP USER ${schema}`));
    const engine = await openWith({ user: schema, password: 'p' });
    expect(await engine.describe()).toMatchObject([{ name: 'shops', columns: [{ name: 'code' }] }]);
  });

  it('reads quotes and backslashes as the gate does, whatever the server’s mode', async () => {
    expect(await rowsOf(`SELECT "code", 'a\\'b', '?' FROM shops`)).toEqual([['code', "a'b", '?']]);
  });

  it('neither rounds a small share away nor picks any row for an ungrouped column', async () => {
    expect(await rowsOf('SELECT 3 / 100000')).toEqual([[0.00003]]);
    await expect(rowsOf('SELECT tag, count(*) FROM sales GROUP BY region')).rejects.toThrow(
      /GROUP BY/,
    );
  });

  it('runs no function that writes', async () => {
    await expect(rowsOf('SELECT wipe()')).rejects.toThrow(/READ ONLY/);
  });

  it.each([
    ['off', false],
    ['require', true],
  ])('with TLS %s, encrypted is %s', async (tls, encrypted) => {
    const [[version]] = await rowsOf('SELECT VERSION()');
    const schema = version.includes('MariaDB') ? 'information_schema' : 'performance_schema';
    const sql = `SELECT variable_value FROM ${schema}.session_status WHERE variable_name = 'ssl_cipher'`;
    const [[cipher]] = await rowsOf(sql, await openWith({ tls }));
    expect(cipher !== '').toBe(encrypted);
  });

  // The test server's zone tables lack both of these zones.
  it('uses the offset of an unknown zone that keeps its clocks', async () => {
    const engine = await openWith({}, 'Asia/Kolkata');
    expect(await rowsOf('SELECT sold, noted FROM sales', engine)).toEqual([
      ['2026-07-02T01:30:00', '2026-07-01T20:00:00'],
    ]);
  });

  it('refuses instants, and only them, in an unknown zone that changes its clocks', async () => {
    const engine = await openWith({}, 'Europe/Berlin');
    for (const sql of [
      'SELECT DATE(`Sold`) FROM sales',
      'SELECT * FROM sales',
      'SELECT FROM_UNIXTIME(0)',
    ]) {
      await expect(rowsOf(sql, engine)).rejects.toMatchObject({ code: 'time_zone_unknown' });
    }
    expect(await rowsOf('SELECT noted FROM sales', engine)).toEqual([['2026-07-01T20:00:00']]);
    expect(await engine.describe()).toHaveLength(2);
  });

  it('outlives a session that the server ends', async () => {
    const [[id]] = await rowsOf('SELECT CONNECTION_ID()');
    await administer(database.connection, `KILL ${id}`);
    expect(await rowsOf('SELECT 1')).toEqual([[1]]);
  });
}, ['mysql']);
