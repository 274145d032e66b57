import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openLooseFile } from '@/server/datasets/loose-file';
import { answer } from '@/server/pipeline/answer';
import { testFolder, testWorkspace } from '@/server/testing/workspace';

const workspace = testWorkspace();
const folder = testFolder();
const PLAIN = Array(600).fill([10, '2026-01-05']);
const MARKED = [
  ['', 'N/A'],
  ['N/A', ''],
];

async function open(name, rows) {
  const database = new Database(join(folder, `${name}.db`));
  database.exec('CREATE TABLE sales (amount REAL, day DATE)');
  const insert = database.prepare('INSERT INTO sales VALUES (?, ?)');
  database.transaction(() => rows.map((row) => insert.run(row)))();
  database.close();
  return (await openLooseFile(workspace, database.name)).dataset;
}

test.each([
  ['first', [...MARKED, ...PLAIN]],
  ['last', [...PLAIN, ...MARKED]],
])('markers in the %s rows are missing values', async (name, rows) => {
  const dataset = await open(name, rows);
  const ask = async (question) => (await answer(workspace, { dataset, input: { question } })).rows;
  expect(await ask('average amount')).toEqual([[10]]);
  expect(await ask('max amount')).toEqual([[10]]);
  expect(await ask('how many rows with amount over 100')).toEqual([[0]]);
  expect(await ask('how many rows before February 2026')).toEqual([[600]]);
});

test('a late value of another kind makes the column text', async () => {
  const dataset = await open('odd', [...PLAIN, ['1,200', '1/25/2026']]);
  const [{ columns }] = await dataset.database.tables();
  expect(columns.map(({ type }) => type)).toEqual(['text', 'text']);
});
