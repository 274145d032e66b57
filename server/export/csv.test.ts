import { expect, test } from 'vitest';
import { toCsv } from './csv';

test('marks the file as UTF-8, and keeps repeated headers', () => {
  const city = { name: '城市', type: 'text' };
  expect(toCsv([city, city], [['苏州', null]])).toBe('\ufeff城市,城市\r\n苏州,\r\n');
});

test('a header cannot be a formula', () => {
  expect(toCsv([{ name: '=1+1', type: 'text' }], [])).toBe("\ufeff'=1+1\r\n");
});

test.each([
  ['=SUM(A1)', 'text', "'=SUM(A1)"],
  ['+1', 'text', "'+1"],
  ['-5', 'text', "'-5"],
  [' @x', 'text', "' @x"],
  ['-1+1', 'integer', "'-1+1"],
  [-5.25, 'decimal', '-5.25'],
  ['-9007199254740993', 'integer', '-9007199254740993'],
  ['', 'text', '""'],
  ['a\n=b', 'text', '"a\n=b"'],
  ['a,"b"', 'text', '"a,""b"""'],
  [false, 'boolean', 'false'],
  ['2026-03-01T09:30:00', 'timestamp', '2026-03-01 09:30:00'],
])('%j as %s is written %j', (value, type, cell) => {
  expect(toCsv([{ name: 'x', type }], [[value]])).toBe(`\ufeffx\r\n${cell}\r\n`);
});
