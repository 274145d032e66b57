import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digest } from './digest';
import { average, month, resultOf, rowsOf, total } from './testing/results';

const labelled = (...numbers) => numbers.map((number, index) => ['ABCDEF'[index], number]);
const monthly = (...numbers) => numbers.map((number, index) => [`2026-0${index + 1}`, number]);
const ranking = (measure, ...numbers) => resultOf(['kind', measure], labelled(...numbers));

test.each([
  [resultOf(['x'], []), 'No rows match.'],
  [resultOf([total], [[1500]]), 'The total weight is 1,500.'],
  [resultOf(['count_star()'], [[3]]), 'The count is 3.'],
  [resultOf([total], [[null]]), 'There is no value for total weight.'],
  [ranking(total, 5), 'For A, the total weight is 5.'],
  [resultOf(['name', 'pH'], [['A', 'low']]), 'The name is A and the pH is low.'],
  [
    ranking(total, 1, 6, 3),
    'Of the 3 shown, B has the highest total weight (6, 60% of their total), and A has the lowest (1).',
  ],
  [
    ranking(average, 1, 6, 3),
    'Of the 3 shown, B has the highest average weight (6), and A has the lowest (1).',
  ],
  [
    ranking(total, -1, 6),
    'Of the 2 shown, B has the highest total weight (6), and A has the lowest (-1).',
  ],
  [
    ranking(total, 0.1 + 0.2, 0.3, null, 0.1),
    'Of the 3 shown with a value, A and B tie for the highest total weight (0.3), and D has the lowest (0.1).',
  ],
  [
    ranking(total, 2, 2, 2, 2, 1),
    'Of the 5 shown, 4 of them tie for the highest total weight (2), and E has the lowest (1).',
  ],
  [ranking(total, 2, 2), 'Of the 2 shown, each has the same total weight: 2.'],
  [
    ranking({ name: 'size', type: 'integer' }, '9007199254740992', '9007199254740993'),
    'Of the 2 shown, B has the highest size (9,007,199,254,740,993), and A has the lowest (9,007,199,254,740,992).',
  ],
  [ranking({ name: 'size', type: 'decimal' }, 1, 'Infinity', 2), 'The result has 3 rows.'],
  [
    resultOf([month, total], monthly(1, 9, 4).reverse()),
    'Over the 3 months shown, total weight went from 1 (Jan 2026) to 4 (Mar 2026), peaking at 9 (Feb 2026).',
  ],
  [resultOf(['kind'], [['A'], [null], ['']]), 'The result has 3 rows: A, (no value), and (empty).'],
  [resultOf(['size'], [[4], [null], [2]]), 'The result has 3 rows, with size from 2 to 4.'],
  [
    resultOf(
      ['id', 'parent_id'],
      rowsOf(2, (n) => [n, n]),
    ),
    'The result has 2 rows.',
  ],
  [
    { ...ranking(total, 1, 2), truncated: true, totalRows: 1500 },
    'Showing the first 2 of 1,500 rows.',
  ],
  [
    { ...ranking(total, 1), truncated: true, totalRows: null },
    'Showing the first row; there are more.',
  ],
])('sentence %#', (result, sentence) => {
  expect(digest(result, 'en')).toBe(sentence);
});

test('Chinese keeps spaces only beside Latin text and numbers', () => {
  const rows = [
    ['苏州', 6],
    ['iPhone', 6],
    ['南京', 1],
  ];
  expect(digest(resultOf(['城市', '金额'], rows), 'zh')).toBe(
    '在所列的 3 项中，苏州、iPhone 的金额并列最高（6），南京最低（1）。',
  );
  expect(digest(resultOf(['合计'], [[100]]), 'zh')).toBe('合计为 100。');
});

test('every number in a ranking comes from the rows, and names the right ones', () => {
  const number = fc.oneof(fc.integer({ min: -2, max: 3 }), fc.integer({ min: 0, max: 1e7 }));
  const numbers = fc.array(fc.option(number), { minLength: 2, maxLength: 6 });
  const property = fc.property(
    numbers,
    fc.constantFrom(total, average),
    fc.constantFrom('en', 'zh'),
    (values, measure, language) => {
      const present = values.filter((value) => value !== null);
      const [high, low] = [Math.max(...present), Math.min(...present)];
      const holders = (value) => labelled(...values).filter((row) => row[1] === value);
      const sentence = digest(ranking(measure, ...values), language);
      const stated = sentence.match(/-?\d+(,\d{3})*(\.\d+)?%?/g);
      const plain = stated
        .filter((text) => !text.endsWith('%'))
        .map((text) => +text.replaceAll(',', ''));

      const count = (value) => (holders(value).length > 3 ? [holders(value).length] : []);
      if (present.length < 2) expect(plain).toEqual([values.length]);
      else if (high === low) expect(plain).toEqual([present.length, high]);
      else {
        expect(plain).toEqual([present.length, ...count(high), high, ...count(low), low]);
        const named = [high, low].map(holders).filter((rows) => rows.length <= 3);
        expect(sentence.match(/\b[A-F]\b/g)).toEqual(named.flat().map(([name]) => name));
      }
      for (const share of stated.filter((text) => text.endsWith('%'))) {
        expect(measure.additive && low >= 0).toBe(true);
        const sum = present.reduce((a, b) => a + b);
        expect(Math.abs(Number.parseFloat(share) - (100 * high) / sum)).toBeLessThan(0.0501);
      }
    },
  );
  fc.assert(property, { seed: 2, numRuns: 1_000 });
});

test('every figure in a trend stands beside its own period', () => {
  const numbers = fc.array(fc.option(fc.nat(20)), { minLength: 2, maxLength: 9 });
  let figures = 0;
  const property = fc.property(numbers, (values) => {
    const sentence = digest(resultOf([month, total], monthly(...values)), 'en');
    for (const [, figure, name] of sentence.matchAll(/(\d+) \((\w{3}) 2026/g)) {
      expect(values['JanFebMarAprMayJunJulAugSep'.indexOf(name) / 3]).toBe(Number(figure));
      figures++;
    }
    const peak = /peaking at (\d+)/.exec(sentence);
    if (peak) expect(Number(peak[1])).toBe(Math.max(...values));
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
  expect(figures).toBeGreaterThan(300);
});

test('a trend says when its last period is not over', () => {
  const on = (today) => digest(resultOf([month, total], monthly(9, 8, 1), { today }), 'en');
  expect(on('2026-03-02')).toContain('to 1 (Mar 2026 so far)');
  expect(on('2026-04-01')).toContain('to 1 (Mar 2026)');
});
