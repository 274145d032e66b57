import type { Chart } from '@/lib/answer';
import { type Field, numberAt, startAt, sumOf } from '@/lib/present/fields';
import { labelsUnder } from './bar';
import { categories, chartOf, markOf, type Plot, shades, tipOf } from './spec';

const MIN_CORRELATION = 0.5;
const MAX_CORRELATED = 20;
const CORRELATION = { en: 'Correlation', zh: '相关系数' };

/** One measure over two keys that both have too many values to be series. */
export function gridChart(plot: Plot, x: Field, y: Field): Chart {
  const [measure] = plot.measures;
  const isTime = x.role === 'time';
  const rows = isTime
    ? plot.rows.toSorted((a, b) => (startAt(x, a) ?? 0) - (startAt(x, b) ?? 0))
    : plot.rows;
  const values = rows.map((row) => ({
    x: x.text(row),
    y: y.text(row),
    value: numberAt(measure, row),
    tip: tipOf(plot, row),
  }));
  const axis = isTime ? { labelAngle: 0, labelOverlap: true } : labelsUnder(x);
  return chartOf('heatmap', values, {
    mark: markOf('rect'),
    encoding: {
      x: { ...categories('x', x.heading), axis },
      y: categories('y', y.heading),
      color: shades('value', measure, plot.language),
    },
  });
}

/** Every pair's correlation. Null when no two of the measures move together. */
export function correlationChart({ measures, rows, language }: Plot): Chart | null {
  if (measures.length > MAX_CORRELATED) return null;
  const values = measures.flatMap((y) =>
    measures.map((x) => {
      const value = correlation(x, y, rows);
      const text = value?.toFixed(2).replace(/^-(?=0\.00)/, '') ?? '–';
      const tip = { [CORRELATION[language]]: `${x.heading} × ${y.heading}: ${text}` };
      return { x: x.heading, y: y.heading, value, text, tip };
    }),
  );
  if (!values.some(({ x, y, value }) => x !== y && Math.abs(value ?? 0) >= MIN_CORRELATION)) {
    return null;
  }
  const color = {
    field: 'value',
    type: 'quantitative',
    title: CORRELATION[language],
    scale: { domain: [-1, 1], domainMid: 0, interpolate: 'lab' },
  };
  return chartOf('heatmap', values, {
    encoding: {
      x: { ...categories('x', null), axis: { labelAngle: measures.length > 6 ? -35 : 0 } },
      y: categories('y', null),
    },
    layer: [
      { mark: markOf('rect'), encoding: { color } },
      { mark: markOf('text'), encoding: { text: { field: 'text', type: 'nominal' } } },
    ],
  });
}

/** Pearson's, over the rows that have both numbers. Null when either never changes. */
function correlation(x: Field, y: Field, rows: number[]): number | null {
  const paired = rows.filter((row) => numberAt(x, row) !== null && numberAt(y, row) !== null);
  const deviations = (field: Field) => {
    // Measured from the first number, so that a constant's deviations are exactly zero.
    const origin = numberAt(field, paired[0] ?? 0) ?? 0;
    const numbers = paired.map((row) => (numberAt(field, row) ?? 0) - origin);
    const mean = sumOf(numbers) / numbers.length;
    return numbers.map((number) => number - mean);
  };
  const dot = (a: number[], b: number[]) => sumOf(a.map((n, index) => n * (b[index] ?? 0)));
  const [dx, dy] = [deviations(x), deviations(y)];
  const value = dot(dx, dy) / Math.sqrt(dot(dx, dx) * dot(dy, dy));
  return Number.isFinite(value) ? value : null;
}
