import { type Field, numberAt } from '@/lib/present/fields';
import { unitOf } from '@/lib/present/format-value';
import { categories, type Plot, sizeOf, tipOf } from './spec';

/** Past this ratio, the smaller measure would lie flat on the larger one's axis. */
const MAX_SIZE_RATIO = 20;

export interface Series {
  /** One per row and measure: `{key, value, series, order, axis, tip}`. */
  values: object[];
  /** The measures on the main axis, and those that need a second. */
  main: Field[];
  second: Field[];
  /** The colour channel, when there is more than one series. */
  color?: object;
}

function shareAxis(left: Field, right: Field): boolean {
  if (unitOf(left.column) !== unitOf(right.column)) return false;
  const [small = 0, large = 0] = [sizeOf(left), sizeOf(right)].sort((a, b) => a - b);
  return small === 0 || large / small <= MAX_SIZE_RATIO;
}

/** Series come from `splitBy`, or else from the measures. A third scale is left to the tooltip. */
export function seriesOf(plot: Plot, keyAt: (row: number) => unknown, splitBy?: Field): Series {
  const main = plot.measures.filter((field) => shareAxis(plot.measures[0], field));
  const rest = plot.measures.filter((field) => !main.includes(field));
  const second = rest.filter((field) => shareAxis(rest[0] ?? field, field));
  const drawn = [...main, ...second];
  const orders = new Map<string, number>();
  const values = drawn.flatMap((measure) =>
    plot.rows.map((row) => {
      const series = splitBy?.text(row) ?? measure.heading;
      if (!orders.has(series)) orders.set(series, orders.size);
      return {
        key: keyAt(row),
        value: numberAt(measure, row),
        series,
        order: orders.get(series),
        axis: main.includes(measure) ? 0 : 1,
        tip: tipOf(plot, row),
      };
    }),
  );
  const isSplit = splitBy !== undefined || drawn.length > 1;
  const color = isSplit ? categories('series', splitBy?.heading ?? null) : undefined;
  return { values, main, second, color };
}

export const onAxis = (axis: 0 | 1) => [{ filter: { field: 'axis', equal: axis } }];
