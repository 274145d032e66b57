import type { Chart, TimeGrain } from '@/lib/answer';
import type { Bilingual, Language } from '@/lib/language';
import { type Field, grainOf, startAt } from '@/lib/present/fields';
import { onAxis, seriesOf } from './series';
import { chartOf, markOf, type Plot, quantity, type Spec } from './spec';

const MAX_TICKS = 8;
const MAX_DOTTED_POINTS = 40;
const MINUTE = 60_000;
const DAY = 1_440 * MINUTE;

const TIME_FORMATS = {
  year: { en: '%Y', zh: '%Y年' },
  quarter: { en: 'Q%q %Y', zh: '%Y年Q%q' },
  month: { en: '%b %Y', zh: '%Y年%-m月' },
  day: { en: '%b %-d', zh: '%-m月%-d日' },
  minute: { en: '%b %-d, %H:%M', zh: '%-m月%-d日 %H:%M' },
  second: { en: '%H:%M:%S', zh: '%H:%M:%S' },
} satisfies Record<string, Bilingual>;

export function lineChart(plot: Plot, time: Field, splitBy?: Field): Chart {
  const { language, rows } = plot;
  const { values, main, second, color } = seriesOf(plot, (row) => startAt(time, row), splitBy);
  const starts = [...new Set(rows.flatMap((row) => startAt(time, row) ?? []))].sort(
    (a, b) => a - b,
  );
  const x = {
    field: 'key',
    type: 'temporal',
    title: null,
    scale: { type: 'utc' },
    axis: timeAxis(starts, grainOf(time), language),
  };
  // Hidden dots still answer the pointer, which a line does only at its first point.
  const dots = markOf(
    'circle',
    starts.length > MAX_DOTTED_POINTS ? { opacity: 0 } : { opacity: 1 },
  );
  const lines = (fields: Field[], axis: 0 | 1) => ({
    transform: onAxis(axis),
    encoding: {
      y: {
        ...quantity('value', fields, language, axis ? { orient: 'right', grid: false } : {}),
        scale: { zero: fields.some((field) => field.column.additive) },
      },
    },
    layer: [{ mark: markOf('line', { tooltip: null }) }, { mark: dots }],
  });
  return chartOf('line', values, {
    encoding: { x, ...(color && { color }) },
    layer: second.length > 0 ? [lines(main, 0), lines(second, 1)] : [lines(main, 0)],
    resolve: { scale: { y: 'independent' } },
  });
}

/** Ticks sit on the buckets themselves, so that none falls between two months or two years. */
function timeAxis(starts: number[], stated: TimeGrain | null, language: Language): Spec {
  const span = (starts.at(-1) ?? 0) - (starts[0] ?? 0);
  const areMonths = stated === 'day' && starts.every((start) => new Date(start).getUTCDate() === 1);
  const grain = areMonths ? 'month' : stated;
  const labels = (name: keyof typeof TIME_FORMATS) => ({ format: TIME_FORMATS[name][language] });
  const onBuckets = { values: spaced(starts, span / (MAX_TICKS - 0.5)).map(utcDate) };
  if (grain === 'year' || grain === 'quarter' || grain === 'month') {
    return { ...labels(grain), ...onBuckets };
  }
  if (span > 300 * DAY) return { ...labels('month'), tickCount: 6 };
  if (grain === 'day' || grain === 'week') return { ...labels('day'), ...onBuckets };
  if (span > 7 * DAY) return { ...labels('day'), tickCount: 6 };
  return { ...labels(span > 10 * MINUTE ? 'minute' : 'second'), tickCount: 5 };
}

function spaced(starts: number[], gap: number): number[] {
  const ticks: number[] = [];
  for (const start of starts) if (start - (ticks.at(-1) ?? -Infinity) >= gap) ticks.push(start);
  return ticks;
}

/** Vega-Lite turns a plain timestamp into `datetime(n)`, which the interpreter reads as a year. */
function utcDate(start: number) {
  const day = new Date(start);
  return {
    year: day.getUTCFullYear(),
    month: day.getUTCMonth() + 1,
    date: day.getUTCDate(),
    utc: true,
  };
}
