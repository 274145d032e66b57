import type { Chart } from '@/lib/answer';
import { type Field, numberAt } from '@/lib/present/fields';
import { categories, chartOf, markOf, type Plot, quantity, shades, tipOf } from './spec';

const MAX_LARGE_POINTS = 200;

/** `color` is a category, or a third number. */
export function scatterChart(plot: Plot, x: Field, y: Field, color?: Field): Chart {
  const { language, rows } = plot;
  const isShade = color?.role === 'measure';
  const values = rows.map((row) => ({
    x: numberAt(x, row),
    y: numberAt(y, row),
    ...(color && { color: isShade ? numberAt(color, row) : color.text(row) }),
    tip: tipOf(plot, row),
  }));
  const position = (name: string, field: Field) => ({
    ...quantity(name, [field], language),
    scale: { zero: false },
  });
  return chartOf('scatter', values, {
    mark: markOf('circle', { size: rows.length > MAX_LARGE_POINTS ? 28 : 64, opacity: 0.75 }),
    encoding: {
      x: position('x', x),
      y: position('y', y),
      ...(color && {
        color: isShade ? shades('color', color, language) : categories('color', color.heading),
      }),
    },
  });
}
