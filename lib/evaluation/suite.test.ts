import { expect, test } from 'vitest';
import { selectCases, threadsOf } from './selection';
import { parseSuite } from './suite';

const line = (id, fields = {}) =>
  JSON.stringify({ id, dataset: 'a', question: 'how many', gold_sql: 'SELECT 1', ...fields });
const ids = (cases) => cases.map(({ id }) => id);

test('reads Windows line ends, a byte order mark and numeric ids, and tells the language', () => {
  const { cases } = parseSuite(
    's',
    `\uFEFF${line(1)}\r\n\r\n${line('b', { question: '有多少' })}\r\n`,
  );
  expect(cases.map(({ id, language }) => `${id} ${language}`)).toEqual(['1 en', 'b zh']);
});

test.each([
  ['{ nope', 'cases.jsonl:2'],
  [line('a'), 'Two cases have the id “a”'],
  [line('b', { gold_sql: undefined, gold: 'SELECT 1' }), 'Give gold_sql or expected'],
  [line('b', { gold_sql: ' ' }), 'gold_sql'],
  [line('b', { expected: { columns: ['n'], rows: [[1, 2]] } }), 'one value for each column'],
  [line('b', { today: '2026-02-30' }), 'today'],
])('refuses a suite with the line %s', (bad, message) => {
  expect(() => parseSuite('s', `${line('a')}\n${bad}`)).toThrow(message);
});

const { cases } = parseSuite(
  's',
  [
    line('second', { conversation: 'c', turn: 2, kind: 'follow_up' }),
    line('other', { conversation: 'c', turn: 1, dataset: 'b' }),
    line('first', { conversation: 'c', turn: 1 }),
    line('third', { conversation: 'c', turn: 3 }),
  ].join('\n'),
);

test('filters combine, and one that matches nothing is refused', () => {
  expect(ids(selectCases(cases, { exceptDataset: ['a'] }))).toEqual(['other']);
  expect(ids(selectCases(cases, { dataset: ['a'], limit: 2 }))).toEqual(['second', 'first']);
  expect(() => selectCases(cases, { exceptDataset: ['bb'] })).toThrow('the dataset “bb”');
  expect(() => selectCases(cases, { dataset: ['b'], kind: ['follow_up'] })).toThrow('no cases');
});

test('a follow-up brings the turns before it, in order, and no others', () => {
  expect(threadsOf(cases, new Set(['second'])).map(ids)).toEqual([['first', 'second']]);
});
