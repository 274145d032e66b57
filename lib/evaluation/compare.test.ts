import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sameCell, toCell } from './cells';
import { compareResults } from './compare';
import { contrast } from './excerpts';

const table = (rows, width = rows[0].length) => ({
  columns: Array.from({ length: width }, (_, at) => `c${at}`),
  rows,
});
/** Rows written as `'1 a | 2 b'`. */
const rows = (text) => text.split(' | ').map((row) => row.split(' '));
const outcome = (expected, actual, ordered = false) =>
  compareResults(table(expected), table(actual), ordered).outcome;
const range = (length) => Array.from({ length }, (_, at) => at);

describe('one value', () => {
  test.each([
    [1 / 3, 0.333333],
    [0.1 + 0.2, 0.3],
    [0.1234565, 0.12345649999999],
    [2.0000005, 2.00000049999999],
    [0, -0],
    [5, 5.0000001],
    [98765432101.23, 98765432101.23003],
    [1e19, 1.0000000000000002e19],
    ['314.650186666666666666667', 314.650186666666],
    ['12345678901.123456789', 12345678901.123457],
    ['9007199254740993', '9007199254740993.000'],
    ['10000000000000000', 1e16],
    ['2025', 2025],
    [true, 1],
    [false, 0],
    [' East ', 'East'],
    [null, null],
    ['NaN', 'NaN'],
    ['2026-03-01 09:30:00.500', '2026-03-01T09:30:00.5'],
    ['2026-03-01 09:30', '2026-03-01T09:30:00'],
    ['2026-03-01T00:00:00', '2026-03-01'],
    ['2026-03', '2026-03-01'],
    ['2026-01', '2026-01-01'],
    ['2026-Q2', '2026-04-01 00:00:00'],
    [2026, '2026-01-01'],
  ])('%j is %j', (a, b) => {
    expect([outcome([[a]], [[b]]), outcome([[b]], [[a]])]).toEqual(['correct', 'correct']);
  });

  test.each([
    [0.000001, 0.000002],
    [1 / 3, 0.3333],
    [0.25, 25],
    [98765432101.23, 98765432101.25],
    [1e15, 1e15 + 1],
    ['9007199254740993', '9007199254740992'],
    ['9007199254740993', 9007199254740992],
    ['123456789012345678.01', '123456789012345678.02'],
    ['00420', 420],
    ['1.10', '1.1'],
    [true, 2],
    [true, 'true'],
    [null, 0],
    [null, ''],
    [null, 'null'],
    [null, 'NaN'],
    ['', 0],
    ['Infinity', '-Infinity'],
    ['east', 'East'],
    ['2026-03-01T00:00:01', '2026-03-01'],
    ['2026-03-01T09:00:00+08:00', '2026-03-01T09:00:00'],
    ['2026-03', '2026-03-02'],
    ['2026-Q1', '2026-01'],
    [2026, '2026-01'],
  ])('%j is not %j', (a, b) => {
    expect(outcome([[a]], [[b]])).toBe('value_mismatch');
    expect(outcome([[b]], [[a]])).toBe('value_mismatch');
  });
});

describe('rows', () => {
  test('stay together, though each column alone has the right values', () => {
    expect(outcome(rows('a 1 | b 2'), rows('a 2 | b 1'))).toBe('value_mismatch');
  });

  test('count each time they appear', () => {
    expect(outcome(rows('a | a | b'), rows('a | b | b'))).toBe('value_mismatch');
    expect(outcome(rows('a | a | b'), rows('a | b'))).toBe('row_count_mismatch');
  });

  test('keep their order only where the case says so', () => {
    expect(outcome(rows('a | b'), rows('b | a'))).toBe('correct');
    expect(outcome(rows('a | b'), rows('b | a'), true)).toBe('value_mismatch');
  });

  test('do not match through a chain of close numbers', () => {
    const steps = (from) => range(50).map((step) => [(from + step) * 4e-7]);
    expect(outcome(steps(0), steps(1))).toBe('correct');
    expect(outcome(steps(0), steps(2))).toBe('value_mismatch');
  });

  test('find their partners where sorting would part them', () => {
    const expected = [1e-9, 2e-9].map((noise, at) => [noise, at * 8e-7, 4e-7]);
    const actual = [2e-9, 1e-9].map((noise, at) => [noise, at * 8e-7, 4e-7]);
    expect(compareResults(table(expected), table(actual), false).strict).toBe(true);
  });

  test('tell apart thousands of neighbouring long identifiers', () => {
    const ids = range(5_000).map((step) => [String(10n ** 18n + BigInt(step))]);
    expect(outcome(ids, ids.toReversed())).toBe('correct');
    expect(outcome(ids, ids.with(7, ids[8]))).not.toBe('correct');
  });
});

describe('columns', () => {
  const gold = { columns: ['region', 'SUM(amount)'], rows: [['East', 5]] };

  test.each([
    [['Region', 'total'], ['East', 5], true],
    [['area', 'total'], ['East', 5], false],
    [['total', 'region'], [5, 'East'], false],
    [['region', 'total', 'n'], ['East', 5, 1], false],
  ])('%j holding %j are right, and strictly so: %s', (columns, row, strict) => {
    expect(compareResults(gold, { columns, rows: [row] }, false)).toEqual({
      outcome: 'correct',
      strict,
    });
  });

  test('too few is a schema mismatch, and one cannot stand for two', () => {
    expect(outcome(rows('a 1'), rows('a'))).toBe('schema_mismatch');
    expect(outcome(rows('a a'), rows('a b'))).toBe('value_mismatch');
  });

  test('the first that fits is given up when a later one fits better', () => {
    expect(outcome(rows('a 1 | b 2'), rows('2 1 a | 1 2 b'))).toBe('correct');
  });

  test('hundreds of equal ones are settled without trying each order', () => {
    const wide = (last) => range(4).map((row) => [...range(900).map(() => row % 2), last[row]]);
    expect(outcome(wide([0, 1, 1, 0]), wide([1, 0, 0, 1]))).toBe('correct');
    expect(outcome(wide([0, 1, 1, 0]), wide([1, 0, 1, 0]))).toBe('value_mismatch');
  });

  test('a search that cannot end gives no verdict', () => {
    // Rows are a graph's edges and columns its nodes: one ring, against two of half the size.
    const rings = (size) =>
      range(60).map((edge) => {
        const next = edge - (edge % size) + ((edge + 1) % size);
        return range(60).map((node) => Number([edge, next].includes((node * 7) % 60)));
      });
    expect(outcome(rings(60), rings(30))).toBe('not_compared');
  });
});

describe('incomplete results', () => {
  const whole = table(rows('a | b'));
  const cut = { ...whole, truncated: true };

  test.each([
    [cut, cut, 'not_compared'],
    [cut, whole, 'not_compared'],
    [table(rows('a | b | c')), cut, 'not_compared'],
    [whole, cut, 'row_count_mismatch'],
    [whole, table([], 1), 'row_count_mismatch'],
    [table([], 1), table([[null]]), 'row_count_mismatch'],
    [table([], 2), table([], 1), 'schema_mismatch'],
  ])('case %#', (expected, actual, verdict) => {
    expect(compareResults(expected, actual, false).outcome).toBe(verdict);
  });
});

const arrangements = (items, length) =>
  length === 0
    ? [[]]
    : items.flatMap((item, at) =>
        arrangements(items.toSpliced(at, 1), length - 1).map((rest) => [item, ...rest]),
      );

test('agrees with trying every choice of columns and every order of rows', () => {
  const value = fc.constantFrom(null, 0, 4e-7, 8e-7, true, 1, 'a');
  const grid = (height, width) =>
    fc.array(fc.array(value, { minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    });
  const pairs = fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 3 }))
    .chain(([height, width]) =>
      fc.tuple(grid(height, width), grid(height, 1), fc.nat(), value, fc.boolean()),
    );
  const seen = new Set();
  const agrees = ([expected, extra, pick, changed, ordered]) => {
    const wider = expected.map((row, at) => [...row, ...extra[at]]);
    const any = (choices) => choices[pick % choices.length];
    const layout = any(arrangements(range(wider[0].length), wider[0].length));
    const actual = any(arrangements(wider, wider.length)).map((row) => layout.map((at) => row[at]));
    any(actual)[pick % layout.length] = changed;

    const orders = ordered ? [actual] : arrangements(actual, actual.length);
    const matches = arrangements(layout, expected[0].length).some((columns) =>
      orders.some((order) =>
        expected.every((row, r) =>
          row.every((cell, c) => sameCell(toCell(cell), toCell(order[r][columns[c]]))),
        ),
      ),
    );
    seen.add(matches);
    expect(outcome(expected, actual, ordered)).toBe(matches ? 'correct' : 'value_mismatch');
  };
  fc.assert(fc.property(pairs, agrees), { seed: 5, numRuns: 3_000 });
  expect(seen.size).toBe(2);
});

test('an excerpt shows the rows that differ, however far down they lie', () => {
  const expected = range(500).map((row) => [`item ${row}`, row]);
  const actual = expected.map(([name, amount]) => [amount === 400 ? -1 : amount, name]);
  const shown = contrast(table(expected), table(actual), false);
  const marked = ({ rows }) => rows.filter((row) => row.differs);
  expect(marked(shown.expected)).toEqual([
    { number: 401, values: ['item 400', 400], differs: true },
  ]);
  expect(marked(shown.actual)).toEqual([{ number: 401, values: [-1, 'item 400'], differs: true }]);
  expect(shown.actual.total_rows).toBe(500);
});
