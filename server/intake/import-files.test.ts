import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DuckDBInstance } from '@duckdb/node-api';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { importContents, newFolder, read, readFiles, refusal } from './testing/read';
import { workbook } from './testing/workbooks';

const SHOP = `CREATE TABLE orders (id BIGINT, code TEXT, day DATE, price DOUBLE, paid BOOLEAN);
  INSERT INTO orders VALUES (9007199254740993, '007', '2026-01-05', 1.5, true), (2, ' 8', NULL, 2, false);
  CREATE VIEW paid AS SELECT * FROM orders WHERE paid;`;
const ORDERS = [
  ['id', 'code', 'day', 'price', 'paid'],
  ['9007199254740993', '007', '2026-01-05', 1.5, true],
  [2, ' 8', null, 2, false],
];

async function made(format, sql = SHOP) {
  const path = join(newFolder(), `shop.${format}`);
  if (format === 'sqlite') new Database(path).exec(sql).close();
  else {
    const instance = await DuckDBInstance.create(format === 'duckdb' ? path : ':memory:');
    const connection = await instance.connect();
    await connection.run(format === 'duckdb' ? sql : `${sql} COPY orders TO '${path}'`);
    connection.closeSync();
    instance.closeSync();
  }
  return { path, name: 'shop.dat' };
}

describe.each(['sqlite', 'duckdb'])('a %s file', (dialect) => {
  it('is used as it is when it is alone', async () => {
    const file = await made(dialect);
    const dictionary = {
      name: 'shop.dict.csv',
      content: 'field,description\norders.code,Till code',
    };
    const { database, tables } = await importContents([file, dictionary]);
    expect(database).toEqual({ dialect, path: file.path });
    expect(tables).toMatchObject([{ name: 'orders', rows: 2 }]);
    expect(tables[0].columns[1]).toEqual({ name: 'code', type: 'text', description: 'Till code' });
    expect(readdirSync(dirname(file.path))).toHaveLength(1);
  });

  it('has its tables copied when it comes with others', async () => {
    const { tables } = await readFiles([
      await made(dialect),
      { name: 'Orders.csv', content: 'a\n1' },
    ]);
    expect(tables).toMatchObject([
      { name: 'orders', all: ORDERS, codes: ['views'] },
      { name: 'Orders_2' },
    ]);
  });
});

describe('typed formats', () => {
  it('takes in the log of a SQLite file that is open in WAL mode, and leaves both alone', async () => {
    const file = await made('sqlite');
    const live = new Database(file.path);
    live.exec('PRAGMA journal_mode = WAL; INSERT INTO orders (id) VALUES (3)');
    const before = readFileSync(file.path);
    const { database, tables } = await importContents([file]);
    expect(readFileSync(file.path).equals(before)).toBe(true);
    live.close();
    expect(tables[0].rows).toBe(3);
    expect(readdirSync(dirname(database.path))).toHaveLength(1);
    expect(new Database(database.path).pragma('journal_mode', { simple: true })).toBe('delete');
  });

  it('reads Parquet, with nested fields as columns', async () => {
    expect(await readFiles([await made('parquet')])).toMatchObject({ name: 'shop', all: ORDERS });
    const nested = await made('parquet', "CREATE TABLE orders AS SELECT {a: {b: 1}, c: 'x'} AS s;");
    expect((await readFiles([nested])).all).toEqual([
      ['s.a.b', 's.c'],
      [1, 'x'],
    ]);
  });

  it.each(['sqlite', 'duckdb', 'parquet'])(
    'refuses a %s file that is cut short',
    async (format) => {
      const file = await made(format);
      truncateSync(file.path, format === 'parquet' ? 200 : 5_000);
      const problem = await refusal(importContents([file]));
      expect(problem.code).toBe('file_damaged');
      expect(problem.message).not.toContain(file.path);
    },
  );
});

describe('bad input', () => {
  it.each([
    ['nothing', '', 'file_empty'],
    ['blank lines', '\ufeff \n\n,,\n', 'file_empty'],
    ['random bytes', randomBytes(4_000), 'file_not_a_table'],
    ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'file_not_a_table'],
    ['a web page', '<!DOCTYPE html>\n<p>Sign in</p>', 'file_is_markup'],
    [
      'too many columns',
      Array.from({ length: 2_001 }, (_, n) => `c${n}`).join(),
      'too_many_columns',
    ],
  ])('refuses %s', async (_, content, code) => {
    expect((await refusal(read(content))).code).toBe(code);
  });

  it.each([
    ['big.csv', 'a', 1_025, '1,024 MB'],
    ['big.xlsx', 'a', 101, '100 MB'],
    ['disguised.csv', 'PK\x03\x04', 101, '100 MB'],
  ])('refuses %s by its size', async (name, start, megabytes, limit) => {
    const path = join(newFolder(), name);
    writeFileSync(path, start);
    truncateSync(path, megabytes * 2 ** 20);
    const problem = await refusal(importContents([{ name, path }]));
    expect([problem.kind, problem.message]).toEqual(['too_large', expect.stringContaining(limit)]);
  });

  it.each([
    ['t.xls', '\ufeff<html xmlns:x="urn:x"><table><tr><td>1', /web page.*save it as .xlsx/],
    ['t.xls', '\r\n<style>td {}</style>\n<table>', /web page/],
    ['t.xls', 'MIME-Version: 1.0\nContent-Type: multipart/related', /web page/],
    ['t.csv.gz', gzipSync('a,b\n1,2'), /is compressed. Unpack it/],
  ])('says what %s is, and what to do', async (name, content, advice) => {
    expect((await refusal(read(content, name))).message).toMatch(advice);
  });

  it('names a missing file without its path', async () => {
    const { message } = await refusal(importContents([{ name: 'gone.csv' }]));
    expect(message).toMatch(/^“gone.csv” cannot be opened\.[^/]*$/);
  });
});

describe('several files', () => {
  it('takes names as labels, and leaves only the database behind', async () => {
    const names = ['../x.csv', 'a"; DROP TABLE t; --.csv', 'constructor.csv'];
    const files = names.map((name) => ({ name, content: 'a\n1' }));
    const { tables, database } = await readFiles(files, { tables: {} });
    expect(tables.map(({ name }) => name)).toEqual(['../x', 'a"; DROP TABLE t; --', 'constructor']);
    expect(readdirSync(dirname(database.path))).toHaveLength(1);
  });

  it('keeps the name of a replaced table', async () => {
    const { name } = await readFiles([{ name: 'new.csv', content: 'a\n1', tableName: 'old' }]);
    expect(name).toBe('old');
  });

  it('describes the columns of the file with the same stem', async () => {
    const { tables } = await readFiles([
      { name: 'b.dict.csv', content: '字段,说明\nQTY,Boxes, not items\nnope,x' },
      { name: 'a.csv', content: 'qty\n1' },
      { name: 'b.csv', content: 'qty\n1' },
    ]);
    expect(tables.map(({ columns }) => columns[0].description)).toEqual([
      undefined,
      'Boxes, not items',
    ]);
    expect(tables[1].codes).toEqual(['unknown_fields']);
  });
});

describe('appending', () => {
  const JANUARY = 'code,day,amount,remark\n007,25/01/2026,$5,';
  const appended = (content, first = JANUARY, choices = {}) =>
    readFiles(
      [
        { name: 't.csv', content: first },
        { name: 'feb', content, appendTo: 't' },
      ],
      choices,
    );

  it('matches columns by name, and reads them as the first file did', async () => {
    const table = await appended('Amount,remark,day,code\n2.25,3,01/02/2026,8');
    expect(table).toMatchObject({ rows: 2, files: ['t.csv', 'feb'], questions: [] });
    expect(table.all.slice(1)).toEqual([
      ['007', '2026-01-25', 5, null],
      ['8', '2026-02-01', 2.25, 3],
    ]);
    expect(table.columns[2]).toMatchObject({ type: 'decimal', unit: '$' });
  });

  it('takes another format', async () => {
    const { values } = await appended(workbook({ Sheet1: [['n'], [2.5]] }), 'n\n1');
    expect(values).toEqual([1, 2.5]);
  });

  it('follows the types of a Parquet file', async () => {
    const more = { name: 'more', content: `${ORDERS[0]}\n3,9,,2,no`, appendTo: 'shop' };
    const { all } = await readFiles([await made('parquet'), more]);
    expect(all.at(-1)).toEqual([3, '9', null, 2, false]);
  });

  it('asks about a value that would change the type of a column', async () => {
    const { questions } = await appended('n\n007', 'n\n1');
    expect(questions[0].text.en).toBe('feb: “n” holds numbers, but row 2 has “007”.');
    const choices = { tables: { t: { columns: { n: { type: 'text' } } } } };
    expect((await appended('n\n007', 'n\n1', choices)).values).toEqual(['1', '007']);
  });

  it.each([
    ['numbers to text', 'n\n$5\n$1.50', 'n\n$6\n€7'],
    ['dates to text', 'n\n25/01/2026', 'n\nsoon'],
    ['exact numbers to doubles', 'n\n9007199254740993\n1', 'n\n1e-05'],
    ['local times to instants', 'n\n2026-01-05 08:00', 'n\n2026-01-06T08:00:00+08:00'],
    ['numbers to percentages', 'n\n15', 'n\n15%'],
  ])('refuses to turn stored %s', async (_, first, later) => {
    const choices = { whenAmbiguous: { oddValuesAsMissing: false } };
    expect((await refusal(appended(later, first, choices))).code).toBe('append_values_differ');
  });

  it('widens a type where every value survives', async () => {
    expect((await appended('n\nNA', 'n\n15%')).values).toEqual([0.15, null]);
    expect((await appended('n\n1e-05', 'n\n0.1')).values).toEqual([0.1, 0.00001]);
    const { values } = await appended('n\n2026-01-06 08:00', 'n\n2026-01-05');
    expect(values).toEqual(['2026-01-05T00:00:00', '2026-01-06T08:00:00']);
  });

  it('refuses other columns and other units', async () => {
    const columns = await refusal(appended('code,day,total,remark\n1,,2,'));
    expect(columns.message).toContain('Only in the table: amount. Only in the file: total.');
    const units = await refusal(appended('code,day,amount,remark\n1,,€2,'));
    expect(units.message).toContain('“amount” holds € in the file, but $ in the table');
  });
});
