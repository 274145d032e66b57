import { expect, test } from 'vitest';
import { commandIn } from '@/cli/testing/askbook';
import { testFolder } from '@/server/testing/workspace';

const line = (id, question, extra = {}) =>
  JSON.stringify({ id, dataset: 'sales', question, ...extra });
const folder = testFolder({
  'sales.csv': 'day,region,amount\n2026-03-01,East,100\n2026-04-30,West,50\n2025-04-10,East,25\n',
  'questions.jsonl': [
    line('a', 'total amount in East', { conversation: 'c', turn: 1 }),
    '{ not json',
    '',
    line(7, 'total amount last year', { today: '2026-05-09' }),
    line('b', 'what about West?', { conversation: 'c', turn: 2 }),
    line('c', 'how many rows', { dataset: '../sales' }),
    line('d', 5),
  ].join('\r\n'),
});

test('answers each line under its id, follows conversations, and lets a bad line fail alone', async () => {
  const { code, stdout } = await commandIn(folder)('batch', 'questions.jsonl', '--data', '.');
  const answers = stdout.trim().split('\n').map(JSON.parse);
  expect(code).toBe(0);
  expect(answers.map(({ id, status, rows }) => [id, status, rows])).toEqual([
    ['a', 'success', [[125]]],
    [null, 'validation_error', []],
    [7, 'success', [[25]]],
    ['b', 'success', [[50]]],
    ['c', 'validation_error', []],
    ['d', 'validation_error', []],
  ]);
  expect(answers[1].message).toContain('Line 2');
});

test('a folder or an impossible name is a missing file, and no crash', async () => {
  const askbook = commandIn(folder);
  expect((await askbook('batch', '.', '--data', '.')).stderr).toBe('There is no file “.”.\n');
  expect((await askbook('ask', 'x'.repeat(300), 'sales.csv')).stderr).toMatch(/^There is no file/);
});
