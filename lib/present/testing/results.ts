const typeOf = (values) => {
  const present = values.filter((value) => value !== null);
  if (present.every(Number.isInteger)) return 'integer';
  if (present.every((value) => typeof value === 'number')) return 'decimal';
  return typeof present[0] === 'boolean' ? 'boolean' : 'text';
};

/** A column is its name, or an object with hints. A type left out is read from the rows. */
export const resultOf = (columns, rows, more = {}) => ({
  columns: columns.map((column, index) => ({
    type: typeOf(rows.map((row) => row[index])),
    ...(typeof column === 'string' ? { name: column } : column),
  })),
  rows,
  truncated: false,
  totalRows: rows.length,
  ...more,
});

export const rowsOf = (count, rowAt) => Array.from({ length: count }, (_, index) => rowAt(index));

export const total = { name: 'total', label: 'Total weight', role: 'measure', additive: true };
export const average = { name: 'avg', label: 'Average weight', role: 'measure', additive: false };
export const month = { name: 'month', role: 'time', grain: 'month' };

/** One result for each kind of chart, with `word` in its names and values. */
export const resultsByKind = (word) => ({
  number: resultOf([word], [[42]]),
  line: resultOf(
    [month, word, total],
    rowsOf(6, (n) => [`2026-0${1 + (n >> 1)}`, word + (n % 2), n]),
  ),
  bar: resultOf(
    [word, word, `${word} b`],
    rowsOf(3, (n) => [n ? word + n : word, n + 1, 5_000 * n]),
  ),
  horizontal_bar: resultOf(
    [word, total],
    rowsOf(11, (n) => [word + n, n]),
  ),
  pie: resultOf(
    [word, { name: 'part', share: true }],
    rowsOf(4, (n) => [word + n, 0.25]),
  ),
  scatter: resultOf(
    [word, 'y'],
    rowsOf(9, (n) => [n / 2, n % 4]),
  ),
  histogram: resultOf(
    [word],
    rowsOf(40, (n) => [(n * n) / 10]),
  ),
  heatmap: resultOf(
    [word, 'b', 'c'],
    rowsOf(9, (n) => [n, 2 * n, n % 2]),
  ),
});
