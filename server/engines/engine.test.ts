import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeEngines, loadDatabase, ungoverned } from './testing/databases';
import { NUMBERS } from './testing/runaway';
import { quoteFor, type TestTables } from './testing/tables';

const TABLES: TestTables = {
  ...NUMBERS,
  kinds: {
    columns: {
      n: 'integer',
      big: 'bigint',
      price: 'decimal',
      ratio: 'double',
      label: 'text',
      flag: 'boolean',
      born: 'date',
      seen: 'timestamp',
    },
    rows: [
      [
        1,
        '9007199254740993',
        '12.3400',
        0.1,
        'a\\b’s 苏州 😀',
        true,
        '2024-02-29',
        '2026-03-08 02:30:00',
      ],
      [
        2,
        '-9223372036854775808',
        '-0.0001',
        1e300,
        '',
        false,
        '1899-12-31',
        '2026-03-01 09:30:00.123450',
      ],
      [3, null, null, null, null, null, null, null],
    ],
    references: { n: ['numbers', 'n'] },
  },
};

const MILLION = 'SELECT a.n * 10000 + b.n * 100 + c.n AS n FROM numbers a, numbers b, numbers c';

describeEngines('an engine', (dialect) => {
  let database;
  const run = (sql, limits?) => database.engine.run(ungoverned(sql, limits));

  beforeAll(async () => {
    const statements = ['CREATE VIEW small AS SELECT n FROM numbers WHERE n < 3'];
    database = await loadDatabase(dialect, TABLES, { statements });
  });
  afterAll(() => database.close());

  it('describes tables, views, types and keys', async () => {
    const [kinds, numbers, small] = await database.engine.describe();
    const types = [
      'integer',
      'integer',
      'decimal',
      'decimal',
      'text',
      'boolean',
      'date',
      'timestamp',
    ];
    expect(kinds).toMatchObject({
      name: 'kinds',
      path: ['kinds'],
      schema: database.schema,
      kind: 'table',
    });
    expect(kinds.columns.map(({ name }) => name)).toEqual(Object.keys(TABLES.kinds.columns));
    expect(kinds.columns.map(({ type }) => type)).toEqual(types);
    expect((await run('SELECT * FROM kinds')).columns.map(({ type }) => type)).toEqual(types);
    expect(small).toMatchObject({
      name: 'small',
      kind: 'view',
      columns: [{ name: 'n', type: 'integer' }],
    });
    const hasKeys = dialect !== 'trino';
    expect(numbers.primaryKey).toEqual(hasKeys ? ['n'] : []);
    expect(kinds.foreignKeys).toEqual(
      hasKeys ? [{ columns: ['n'], table: 'numbers', references: ['n'] }] : [],
    );
  });

  it('gives every kind of value exactly', async () => {
    expect((await run('SELECT * FROM kinds ORDER BY n')).rows).toEqual([
      [
        1,
        '9007199254740993',
        12.34,
        0.1,
        'a\\b’s 苏州 😀',
        true,
        '2024-02-29',
        '2026-03-08T02:30:00',
      ],
      [
        2,
        '-9223372036854775808',
        -0.0001,
        1e300,
        '',
        false,
        '1899-12-31',
        '2026-03-01T09:30:00.12345',
      ],
      [3, null, null, null, null, null, null, null],
    ]);
  });

  it('leaves long digits in text alone, and long fractions as numbers', async () => {
    const { rows } = await run(
      `SELECT '"9007199254740993, 1', 0.1234567890123456e0, 9007199254740991`,
    );
    expect(rows).toEqual([['"9007199254740993, 1', 0.1234567890123456, 9007199254740991]]);
  });

  // SQLite has no decimals.
  it.skipIf(dialect === 'sqlite')('keeps a decimal that a double cannot hold', async () => {
    const { rows } = await run("SELECT CAST('12345678901234567890.12' AS DECIMAL(30, 2))");
    expect(rows).toEqual([['12345678901234567890.12']]);
  });

  // MySQL has neither, and SQLite turns NaN into NULL.
  it.skipIf(dialect === 'mysql')('keeps NaN and Infinity apart from NULL', async () => {
    const names = ['Infinity', '-Infinity', ...(dialect === 'sqlite' ? [] : ['NaN'])];
    const casts = names.map((name) => `CAST('${name}' AS DOUBLE PRECISION)`);
    const { rows } = await run(`SELECT ${dialect === 'sqlite' ? '9e999, -9e999' : casts}`);
    expect(rows).toEqual([names]);
  });

  it('keeps equal column names, and the columns of an empty result', async () => {
    const name = quoteFor(dialect, '销售 "Total"');
    const { columns, rows } = await run(
      `SELECT n AS ${name}, label AS ${name} FROM kinds WHERE n < 0`,
    );
    expect(rows).toEqual([]);
    expect(columns).toEqual([
      { name: '销售 "Total"', type: 'integer' },
      { name: '销售 "Total"', type: 'text' },
    ]);
  });

  it('says whether rows followed the limit', async () => {
    const sql = 'SELECT n FROM numbers ORDER BY n DESC';
    expect(await run(sql, { maxRows: 2 })).toMatchObject({ rows: [[99], [98]], truncated: true });
    expect((await run(sql, { maxRows: 99 })).truncated).toBe(true);
    expect((await run(sql, { maxRows: 100 })).truncated).toBe(false);
    expect(await run(sql, { maxRows: 0 })).toMatchObject({ rows: [], truncated: true });
  });

  it.each(['', 'LIMIT 2000000000'])(
    'stops reading ten billion rows at the limit %s',
    async (limit) => {
      const sql = `SELECT a.n, b.n, c.n, d.n, e.n FROM numbers a, numbers b, numbers c, numbers d, numbers e ${limit}`;
      const { rows, truncated } = await run(sql, { maxRows: 5 });
      expect([rows.length, truncated]).toEqual([5, true]);
    },
  );

  it('does not cut a recursion short', async () => {
    const sql =
      'WITH RECURSIVE r (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < 2000) SELECT max(n) FROM r';
    const outcome = await run(sql).then(
      ({ rows }) => rows,
      ({ code }) => code,
    );
    // Trino refuses to go this deep.
    expect(outcome).toEqual(dialect === 'trino' ? 'query_failed' : [[2000]]);
  });

  it('fails on an error late in the stream, and then answers again', async () => {
    const failing = {
      duckdb: "error('late')",
      sqlite: 'abs(-9223372036854775807 - sign(n))',
      postgres: 'n / (n - n)',
      mysql: 'n * 9223372036854775807',
      trino: 'n / (n - n)',
    }[dialect];
    const sql = `SELECT CASE WHEN n = 305050 THEN ${failing} ELSE n END FROM (${MILLION}) AS t`;
    await expect(run(sql, { maxRows: 2_000_000 })).rejects.toMatchObject({ code: 'query_failed' });
    expect((await run('SELECT count(*) FROM numbers')).rows).toEqual([[100]]);
  });

  it('passes on what the database says is wrong', async () => {
    await expect(run('SELECT missing FROM numbers')).rejects.toThrow(/could not run.*missing/s);
  });

  it('changes nothing, even for SQL that never met the gate', async () => {
    for (const sql of [
      'DELETE FROM kinds',
      'UPDATE kinds SET n = 0',
      'INSERT INTO kinds (n) VALUES (4)',
      'DROP TABLE kinds',
      'CREATE TABLE copied AS SELECT * FROM kinds',
      'CREATE TEMPORARY TABLE kinds AS SELECT 0 AS n',
      'SELECT * INTO copied FROM kinds',
      'SELECT 1; DELETE FROM kinds',
      'SELECT 1) AS a; COMMIT; DELETE FROM kinds; SELECT * FROM (SELECT 1',
      'WITH one AS (SELECT 1) DELETE FROM kinds',
      'WITH gone AS (DELETE FROM kinds RETURNING n) SELECT * FROM gone',
      'SET SESSION TRANSACTION READ WRITE',
      'PRAGMA query_only = OFF',
    ]) {
      await expect(run(sql), sql).rejects.toMatchObject({ name: 'Problem' });
    }
    expect((await run('SELECT sum(n) FROM kinds')).rows).toEqual([[6]]);
    expect(await database.engine.describe()).toHaveLength(3);
  });

  it('answers more queries at once than it has connections', async () => {
    const numbers = Array.from({ length: 12 }, (_, n) => n);
    const results = await Promise.all(numbers.map((n) => run(`SELECT ${n}`)));
    expect(results.map(({ rows }) => rows[0][0])).toEqual(numbers);
  });
});
