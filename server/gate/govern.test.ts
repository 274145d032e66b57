import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIALECT_NAMES, type DialectName } from '@/lib/catalog/types';
import { bareView } from '@/lib/policy-access';
import { isProblem } from '@/lib/problem';
import { ALLOWLISTS } from './functions/allowlist';
import { govern } from './govern';
import { honestQueries } from './testing/honest-queries';
import { LIMITS, refusalOf } from './testing/shop';

const tables = [['orders'], ['items'], ['Mixed'], ['archive', 'orders']].map((path) => ({
  ...bareView(path.join('.')),
  kind: 'table' as const,
  path,
  schema: path.length > 1 ? 'archive' : 'main',
}));
const pass = (sql: string, dialect: DialectName = 'duckdb') =>
  govern(sql, { dialect, tables }, LIMITS);
const refuse = (sql: string, dialect?: DialectName) => refusalOf(pass(sql, dialect));

describe.each(DIALECT_NAMES)('on %s', (dialect) => {
  it.each([
    'DELETE FROM items',
    '/* hi */ insert into items values (1)',
    'UPDATE items SET sku = 1',
    'DROP TABLE items',
    'CREATE TEMP TABLE t AS SELECT 1',
    'WITH t AS (SELECT 1) DELETE FROM items',
    'WITH t AS (SELECT 1) UPDATE items SET sku = 1',
    'WITH t AS (SELECT 1) REPLACE INTO items VALUES (1)',
    'WITH t AS (DELETE FROM items RETURNING *) SELECT * FROM t',
    'WITH t AS (UPDATE items SET sku = 1 RETURNING *) SELECT * FROM t',
    'SELECT * INTO copied FROM items',
    'SELECT * FROM items FOR UPDATE',
    'SELECT 1; SELECT 2',
    "SELECT ';'; DROP TABLE items",
    'SHOW TABLES',
    'EXPLAIN ANALYZE SELECT 1',
    'PRAGMA table_info(items)',
    "ATTACH 'other.db' AS other",
    'SET x = 1',
    'SELECT * FROM (TABLE items) t',
    'SELECT * FROM information_schema.tables',
    'SELECT * FROM sqlite_master',
    'SELECT * FROM pg_catalog.pg_shadow',
    "SELECT id FROM orders WHERE ref IN (SELECT content FROM read_text('canary.txt'))",
    "SELECT 1 ORDER BY load_extension /* */ ('x')",
    'SELECT version()',
  ])('denies %s', async (sql) => {
    expect((await refuse(sql, dialect)).kind).toBe('denied');
  });

  it.each([
    ['WITH orders AS (SELECT 1) SELECT * FROM orders', []],
    ['WITH orders AS (SELECT 1) SELECT * FROM main.orders', ['orders']],
    ['SELECT * FROM (WITH items AS (SELECT 1) SELECT * FROM items) a, items', ['items']],
    ['SELECT (SELECT 1 FROM items) FROM archive.orders orders', ['items', 'archive.orders']],
    ['SELECT 1 UNION SELECT 2 ORDER BY (SELECT 1 FROM ITEMS)', ['items']],
    ['SELECT SUM(1) OVER (ORDER BY (SELECT 1 FROM items)) FROM orders', ['items', 'orders']],
  ])('resolves %s', async (sql, expected) => {
    expect((await pass(sql, dialect)).tables).toEqual(expected);
  });

  it('finds a table in any argument of any function, or refuses the query', async () => {
    const secret = '(SELECT 1 FROM secret)';
    const calls = [...ALLOWLISTS[dialect].calls].flatMap((name) =>
      [0, 1, 2, 4].map((before) => `SELECT ${name}(${'1, '.repeat(before)}${secret})`),
    );
    for (const sql of calls) await refuse(sql, dialect);
    expect(calls.length).toBeGreaterThan(500);
  });

  it.each([
    'WITH items AS (SELECT * FROM secret) VALUES ((SELECT 1 FROM items))',
    'WITH items AS (FROM secret) VALUES ((FROM items))',
    'WITH a AS (SELECT 1) (WITH items AS (SELECT * FROM secret) SELECT * FROM items)',
  ])('refuses what the parser would read only in part: %s', async (sql) => {
    expect((await refuse(sql, dialect)).kind).toBe('invalid');
  });

  it('answers any mangled query with a problem or with text that passes unchanged', async () => {
    const pieces = fc.constantFrom(
      ...('\'"`\\()[];$#😀\0\n\r'.match(/./gsu) ?? []),
      '--',
      '/*',
      '*/',
      ' FROM ',
      "E'",
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), pieces), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(
      fc.constantFrom(...honestQueries(dialect)),
      edits,
      async (honest, edits) => {
        const mangled = edits.reduce(
          (sql, [at, cut, piece]) =>
            sql.slice(0, at % sql.length) + piece + sql.slice((at % sql.length) + cut),
          honest,
        );
        const outcome = await pass(mangled, dialect).catch((error) => error);
        if (!isProblem(outcome)) expect(await pass(outcome.sql, dialect)).toEqual(outcome);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 400 });
  });
});

it.each<[DialectName, string]>([
  ['duckdb', "SELECT * FROM 'secrets.csv'"],
  ['duckdb', "SELECT * FROM glob('*')"],
  ['duckdb', "SELECT * FROM query_table('orders')"],
  ['duckdb', 'SELECT * FROM histogram(orders, amount)'],
  ['duckdb', "SELECT 'threads'.current_setting()"],
  ['duckdb', 'SELECT "getenv"(\'HOME\')'],
  ['duckdb', 'WITH "describe" AS (SELECT 1) SELECT * FROM (DESCRIBE orders)'],
  ['duckdb', 'SELECT * FROM duckdb_tables'],
  ['sqlite', "SELECT * FROM pragma_table_info('orders')"],
  ['postgres', 'SELECT pg_sleep(1)'],
  ['postgres', "SELECT query_to_xml('SELECT 1', true, true, '')"],
  ['postgres', 'SELECT other.lower(1)'],
  ['postgres', 'SELECT "LOWER"(1)'],
  ['postgres', "SELECT ('canary.txt'::text).pg_read_file"],
  ['postgres', "SELECT f.pg_read_file FROM unnest(ARRAY['canary.txt']) f"],
  ['postgres', "SELECT unnest.pg_read_file FROM items, LATERAL unnest(ARRAY['canary.txt'])"],
  [
    'postgres',
    'SELECT pg_read_file.pg_read_file FROM json_array_elements_text(\'["a"]\') pg_read_file',
  ],
  ['postgres', 'SELECT 1259::regclass'],
  ['postgres', 'SELECT current_user'],
  ['postgres', 'SELECT * FROM items FOR SHARE'],
  ['mysql', 'SELECT @@datadir'],
  ['mysql', 'SELECT @a := 1'],
  ['mysql', "SELECT 1 INTO OUTFILE 'x'"],
  ['mysql', "SELECT load_file('canary.txt')"],
  ['mysql', 'SELECT NEXT VALUE FOR s'],
  ['mysql', 'SELECT * FROM items LOCK IN SHARE MODE'],
  ['trino', "SELECT * FROM TABLE(system.query(query => 'SELECT 1'))"],
  ['trino', 'SELECT * FROM system.runtime.queries'],
])('on %s, denies %s', async (dialect, sql) => {
  expect((await refuse(sql, dialect)).kind).toBe('denied');
});

it.each<[DialectName, string]>([
  ['duckdb', 'SELECT 1 --x\rFROM secret'],
  ['duckdb', "SELECT 'a\\' FROM secret --'"],
  ['duckdb', 'SELECT 1\u3000FROM\u00a0secret'],
  ['duckdb', 'SELECT $a$ $$ $a$ FROM secret -- $$'],
  ['duckdb', 'PIVOT secret ON a'],
  ['duckdb', 'WITH RECURSIVE secret AS (FROM secret UNION ALL SELECT 1) FROM secret'],
  ['postgres', "SELECT E'\\'' FROM secret --'"],
  ['postgres', 'WITH secret AS (SELECT * FROM secret) SELECT 1'],
  ['postgres', 'WITH a AS (SELECT * FROM secret), secret AS (SELECT 1) SELECT 1'],
  ['postgres', 'WITH "Secret" AS (SELECT 1) SELECT * FROM Secret'],
  ['postgres', '(WITH secret AS (SELECT 1) SELECT 1) UNION SELECT * FROM secret'],
  ['postgres', 'SELECT * FROM Mixed'],
  ['sqlite', 'SELECT 1 /* /* */ FROM secret -- */'],
  ['sqlite', "SELECT 1 AS [a'] FROM secret --']"],
  ['mysql', 'SELECT 1--1 FROM secret'],
  ['mysql', "SELECT 'a\\'' FROM secret -- '"],
])('on %s, finds the unknown table in %j', async (dialect, sql) => {
  expect((await refuse(sql, dialect)).code).toMatch(/^unknown_table/);
});

it.each<[DialectName, string, string]>([
  [
    'duckdb',
    "SELECT id FROM orders WHERE ref = 'B--2'; -- done",
    "SELECT id FROM orders WHERE ref = 'B--2'",
  ],
  ['mysql', 'SELECT 1 /*! FROM secret */ /*M! FROM secret */', 'SELECT 1'],
  ['mysql', "SELECT 1--/**/1, 'it\\'s'", "SELECT 1- - 1, 'it''s'"],
  ['postgres', "SELECT $$a'b$$ /* /* */ FROM secret */", "SELECT 'a''b'"],
  ['sqlite', 'SELECT 1 --x\rFROM secret', 'SELECT 1'],
  ['mysql', 'SELECT 1 FROM ORDERS', 'SELECT 1 FROM `orders` AS ORDERS'],
  ['trino', 'SELECT 1 AS 合计', 'SELECT 1 AS "合计"'],
])('on %s, sends %j as %j', async (dialect, sql, sent) => {
  expect((await pass(sql, dialect)).sql).toBe(sent);
});

it('refuses a table that SQLite would read after IN', async () => {
  expect((await refuse('SELECT 1 WHERE 1 IN secret', 'sqlite')).code).toBe('sql_unsupported');
});

it.each(['', ' \n', ';', '-- nothing'])('calls %j blank', async (sql) => {
  expect((await refuse(sql)).code).toBe('sql_blank');
});

it.each([
  ["SELECT '😀', /* a\nb */ id\nFROM WHERE id", 3, 6],
  ["SELECT id,\n  'open", 2, 3],
  ['SELECT 1 /* open', 1, 10],
  ['SELECT 1e1from orders', 1, 8],
  ['hello there', 1, 1],
])('places the syntax error in %j', async (sql, line, column) => {
  expect((await refuse(sql)).data).toMatchObject({ code: 'sql_syntax', params: { line, column } });
});

it('suggests a near name, in either language', async () => {
  const problem = await refuse('SELECT * FROM order');
  expect(problem.message).toContain('Did you mean “orders”?');
  expect(problem.in('zh')).toContain('是否想用“orders”');
});

it.each([
  ['long', `SELECT '${'x'.repeat(1_000_000)}'`],
  ['wide', `SELECT ${'1,'.repeat(20_000)}1`],
  ['bracketed', `SELECT ${'('.repeat(5_000)}1${')'.repeat(5_000)}`],
  ['chained', `SELECT ${'1+'.repeat(10_000)}1`],
  ['negated', `SELECT ${'NOT '.repeat(500)}true`],
  ['branching', `${'SELECT 1 UNION '.repeat(2_000)}SELECT 1`],
])('refuses %s SQL as too large, and goes on working', async (_, sql) => {
  expect((await refuse(sql)).kind).toBe('too_large');
  expect((await pass(`SELECT 1 FROM items WHERE 1 IN (${'1, '.repeat(5_000)}1)`)).tables).toEqual([
    'items',
  ]);
});
