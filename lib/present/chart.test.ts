import { compile } from 'vega-lite';
import { describe, expect, test, vi } from 'vitest';
import { chooseChart } from './chart';
import { chartTheme } from './chart-theme';
import { average, month, resultOf, resultsByKind, rowsOf, total } from './testing/results';

const chartOf = (columns, count, rowAt) =>
  chooseChart(resultOf(columns, rowsOf(count, rowAt)), 'en');
const share = { name: 'part', share: true };

describe.each(Object.entries(resultsByKind('ODD.a[0]"\'\\')))('%s', (kind, result) => {
  const chart = chooseChart(result, 'en');

  test('is chosen, unless the result was cut', () => {
    expect(chart.kind).toBe(kind);
    expect(chooseChart({ ...result, truncated: true }, 'en')).toBeNull();
  });

  test.each(['light', 'dark'])(
    'compiles in %s with users’ text only in data and titles',
    (scheme) => {
      const logger = {
        level: vi.fn(),
        info: vi.fn(),
        debug: vi.fn(),
        warn: vi.fn(),
        error: vi.fn(),
      };
      const { spec } = compile(chart.spec, { config: chartTheme(scheme, 'en'), logger });
      expect(logger.warn.mock.calls).toEqual([]);
      const isText = (key) => key === 'values' || key === 'title';
      const code = JSON.stringify(spec, (key, value) => (isText(key) ? undefined : value));
      expect(code).not.toContain('ODD');
      expect(JSON.stringify(chart.spec)).not.toMatch(/"(width|height)":|#[\da-f]{6}/);
    },
  );
});

test.each([
  ['ten categories', 'bar', ['k', total], 10, (n) => [`k${n}`, n]],
  ['a share over eight categories', 'bar', ['k', share], 8, (n) => [`k${n}`, 0.125]],
  ['shares that a LIMIT cut', 'bar', ['k', share], 3, (n) => [`k${n}`, 0.2]],
  ['percentages in typed SQL', 'pie', ['k', 'pct'], 4, (n) => [`k${n}`, 25]],
  ['the best months', 'bar', [month, total], 3, (n) => [`2026-0${[5, 2, 7][n]}`, 9 - n]],
  ['years in typed SQL', 'line', ['year', 'n'], 3, (n) => [2020 + n, n]],
  ['counts by a number', 'bar', ['stars', 'count_star()'], 24, (n) => [n, 5]],
  ['totals by an identifier', 'bar', ['user_id', total], 3, (n) => [n, n]],
  ['two long keys', 'heatmap', ['a', 'b', total], 81, (n) => [`a${n % 9}`, `b${(n / 9) | 0}`, n]],
  ['unrelated numbers', 'scatter', ['a', 'b', 'c'], 8, (n) => [n & 1, n & 2, n & 4]],
  ['records', undefined, ['id', 'k', 'size'], 9, (n) => [n, `k${n}`, n]],
  ['identifiers', undefined, ['zip'], 9, (n) => [10_000 + n]],
  ['repeated labels', undefined, ['k', 'size'], 9, (n) => [`k${n % 2}`, n]],
  ['nothing but NULL', undefined, ['k', total], 3, (n) => [`k${n}`, null]],
  ['too many points', undefined, ['x', 'y'], 10_001, (n) => [n, n]],
  ['no rows', undefined, ['k', total], 0, () => []],
])('%s: %s', (_, kind, columns, count, rowAt) => {
  expect(chartOf(columns, count, rowAt)?.kind).toBe(kind);
});

test('measures share an axis only when their sizes and units agree', () => {
  const axesOf = (second, scale) =>
    chartOf(['k', total, second], 3, (n) => [`k${n}`, n, n * scale]).spec.layer.length;
  expect([axesOf(average, 2), axesOf(average, 500), axesOf({ ...average, unit: 'kg' }, 2)]).toEqual(
    [1, 2, 2],
  );
});

test('sums stack, and averages stand side by side', () => {
  const encodingOf = (measure) =>
    chartOf(['a', 'b', measure], 4, (n) => [`a${n & 1}`, `b${n & 2}`, n]).spec.layer[0].encoding;
  expect(encodingOf(total)).toMatchObject({ y: { stack: 'zero' } });
  expect(encodingOf(average)).toMatchObject({ y: { stack: null }, xOffset: { field: 'series' } });
});

test('a histogram counts each number once, in the bin that starts at it', () => {
  const { values } = chartOf(['size'], 8, (n) => [[0, 0.1, 0.2, 0.3, 0.3, 0.4, 0.5, null][n]]).spec
    .data;
  expect(values.map(({ start, count }) => `${start}:${count}`).join(' ')).toBe(
    '0:1 0.1:1 0.2:1 0.3:2 0.4:1 0.5:1',
  );
});
