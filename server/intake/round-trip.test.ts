import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { read } from './testing/read';
import { workbook } from './testing/workbooks';

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const inLocale = (locale) => (value) => value.toLocaleString(locale, { minimumFractionDigits: 2 });
const dateAs = (write) => (iso) => write(...iso.split('-').map(Number));

/** Each kind of column: its values, and the ways that people write them. */
const KINDS = [
  { value: fc.integer({ min: -9_999, max: 9_999 }), writers: [String] },
  {
    value: fc.integer({ min: -1e9, max: 1e9 }).map((cents) => cents / 100),
    writers: [
      ...['en', 'de', 'fr', 'de-CH'].map(inLocale),
      (value) => (value < 0 ? `($${inLocale('en')(-value)})` : `$${inLocale('en')(value)}`),
    ],
  },
  {
    // Days past the twelfth, so that no order is in doubt.
    value: fc
      .tuple(
        fc.integer({ min: 1990, max: 2030 }),
        fc.integer({ min: 1, max: 12 }),
        fc.integer({ min: 13, max: 28 }),
      )
      .map(([year, month, day]) => `${year}-${String(month).padStart(2, '0')}-${day}`),
    writers: [
      String,
      dateAs((y, m, d) => `${d}/${m}/${y}`),
      dateAs((y, m, d) => `${m}/${d}/${y}`),
      dateAs((y, m, d) => `${y}年${m}月${d}日`),
      dateAs((y, m, d) => `${MONTHS[m - 1]} ${d}, ${y}`),
    ],
  },
  { value: fc.nat(9_999).map((number) => `0${number}`), writers: [String] },
  { value: fc.boolean(), writers: [String, (flag) => String(flag).toUpperCase()] },
  {
    value: fc
      .string({ unit: fc.constantFrom(...'ab ,;|"\n\'苏州é'), maxLength: 8 })
      .map((middle) => `x${middle}z`),
    writers: [String, (text) => `${text} `],
  },
];

const column = (rows) =>
  fc.constantFrom(...KINDS).chain(({ value, writers }) =>
    fc.record({
      values: fc
        .tuple(value, fc.array(fc.option(value), { minLength: rows - 1, maxLength: rows - 1 }))
        .map(([first, rest]) => [first, ...rest]),
      write: fc.constantFrom(...writers),
    }),
  );

const table = fc
  .integer({ min: 1, max: 12 })
  .chain((rows) => fc.array(column(rows), { minLength: 1, maxLength: 5 }));

const form = fc.record({
  format: fc.constantFrom('csv', 'csv', 'csv', 'xlsx', 'json'),
  delimiter: fc.constantFrom(',', ';', '\t', '|'),
  record_delimiter: fc.constantFrom('\n', '\r\n'),
  encoding: fc.constantFrom('utf-8', 'utf-16le'),
  above: fc.constantFrom([], [['Report 2026']], [['Report'], []]),
  below: fc.constantFrom([], [[], []], [['合计'], ['Source: finance']]),
  indent: fc.nat(2),
});

function save([header, ...rows], { format, encoding, above, below, indent, ...options }) {
  if (format === 'json') {
    return JSON.stringify(
      rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]]))),
    );
  }
  const grid = [...above, header, ...rows, ...below].map((row) => [
    ...Array(indent).fill(null),
    ...row,
  ]);
  if (format === 'xlsx') return workbook({ Sheet1: grid });
  return iconv.encode(stringify(grid, { ...options, quoted_match: /\n/ }), encoding, {
    addBOM: true,
  });
}

it('reads back a generated table, whatever form it was saved in', async () => {
  const property = fc.asyncProperty(table, form, async (columns, form) => {
    const header = ['label', ...columns.map((_, at) => `field ${'abcde'[at]}`)];
    const rowsOf = (cell) =>
      columns[0].values.map((_, row) => [
        `r${row}`,
        ...columns.map((column) => cell(column, column.values[row])),
      ]);
    const written = rowsOf(({ write }, value) => (value === null ? null : write(value)));
    const { all, questions } = await read(save([header, ...written], form), `t.${form.format}`);
    expect(questions).toEqual([]);
    expect(all).toEqual([header, ...rowsOf((_, value) => value)]);
  });
  await fc.assert(property, { seed: 20_260_105, numRuns: 60, endOnFailure: true });
});
