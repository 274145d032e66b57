import type { Chart } from '@/lib/answer';
import { type Field, numberAt } from '@/lib/present/fields';
import { categories, chartOf, markOf, type Plot, tipOf } from './spec';

export function pieChart(plot: Plot, key: Field, share: Field): Chart {
  const values = plot.rows.map((row) => ({
    // Angles are hard to judge, so the legend gives each figure.
    key: `${key.text(row)} · ${share.text(row)}`,
    value: numberAt(share, row) ?? 0,
    row,
    tip: tipOf(plot, row),
  }));
  return chartOf('pie', values, {
    mark: markOf('arc', { innerRadius: { expr: 'min(width, height) * 0.3' } }),
    encoding: {
      theta: { field: 'value', type: 'quantitative' },
      order: { field: 'row', type: 'quantitative' },
      color: {
        ...categories('key', key.heading),
        legend: {
          orient: 'right',
          direction: 'vertical',
          columns: 1,
          titleOrient: 'top',
          labelLimit: 260,
        },
      },
    },
  });
}
