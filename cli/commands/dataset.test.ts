import { expect, test } from 'vitest';
import { commandIn } from '@/cli/testing/askbook';
import { testFolder } from '@/server/testing/workspace';

const askbook = commandIn(
  testFolder({
    'sales.csv': 'day,amt\n2026-03-01,100\n',
    'april.csv': 'day,amt\n2026-04-30,50\n',
    'fixed.csv': 'day,amt\n2026-03-01,200\n',
  }),
);
const total = async (name) =>
  (await askbook.json('sql', name, 'SELECT sum(amt) FROM sales')).value.rows;

test('a dataset is added, appended to, replaced, renamed, set and deleted', async () => {
  await askbook('dataset', 'add', 'shop', 'sales.csv', '--time-zone', 'Asia/Shanghai');
  expect((await askbook('dataset', 'add', 'shop', 'sales.csv')).stderr).toContain('already exists');
  await askbook('dataset', 'append', 'shop', 'april.csv');
  expect(await total('shop')).toEqual([[150]]);

  expect((await askbook('dataset', 'replace', 'shop', 'fixed.csv')).stderr).toContain('--file');
  await askbook('dataset', 'replace', 'shop', 'fixed.csv', '--file', 'sales.csv');
  await askbook('dataset', 'rename', 'shop', '门店');
  expect(await total('门店')).toEqual([[250]]);

  expect((await askbook('dataset', 'set', '门店', '--time-zone', 'Mars/Base')).code).toBe(1);
  await askbook('dataset', 'set', '门店', '--fiscal-year-start', '4');
  expect((await askbook.json('dataset', 'list')).value).toMatchObject([
    { name: '门店', timeZone: 'Asia/Shanghai', fiscalYearStart: 4 },
  ]);
  await askbook('dataset', 'delete', '门店');
  expect((await askbook.json('dataset', 'list')).value).toEqual([]);
}, 120_000);
