import type { Chart } from '@/lib/answer';
import { groupBy } from '@/lib/collections';
import { numbersOf } from '@/lib/present/fields';
import { formatNumber } from '@/lib/present/format-number';
import { unitOf } from '@/lib/present/format-value';
import { chartOf, markOf, type Plot, quantity } from './spec';

const MAX_BINS = 30;
const ROWS = { en: 'Rows', zh: '行数' };

/** Bins are counted here, so the spec stays small and its tooltips carry the measure's unit. */
export function histogramChart({ measures: [measure], language }: Plot): Chart {
  const numbers = numbersOf(measure).sort((a, b) => a - b);
  const bins = Math.min(MAX_BINS, Math.ceil(2 * Math.sqrt(numbers.length)));
  const width = roundUp(((numbers.at(-1) ?? 0) - (numbers[0] ?? 0)) / bins);
  const step = measure.column.type === 'integer' ? Math.max(1, width) : width;
  // 0.3 / 0.1 is just under 3, yet 0.3 belongs in the bin that starts there.
  const tidy = (number: number) => Number(number.toPrecision(15));
  const text = (number: number) => formatNumber(number, language, unitOf(measure.column));
  const values = [...groupBy(numbers, (number) => Math.floor(tidy(number / step)))].map(
    ([bin, { length: count }]) => {
      const [start, end] = [tidy(bin * step), tidy((bin + 1) * step)];
      const range = `≥ ${text(start)}, < ${text(end)}`;
      const tip = { [measure.heading]: range, [ROWS[language]]: formatNumber(count, language) };
      return { start, end, count, tip };
    },
  );
  return chartOf('histogram', values, {
    mark: markOf('bar'),
    encoding: {
      x: {
        ...quantity('start', [measure], language, { grid: false }),
        bin: { binned: true, step },
      },
      x2: { field: 'end' },
      y: {
        field: 'count',
        type: 'quantitative',
        title: ROWS[language],
        axis: { format: ',d', tickMinStep: 1 },
      },
    },
  });
}

/** To 1, 2 or 5 times a power of ten. */
function roundUp(width: number): number {
  const power = 10 ** Math.floor(Math.log10(width));
  return power * ([1, 2, 5].find((factor) => factor * power >= width) ?? 10);
}
