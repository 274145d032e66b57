import type { Chart } from '@/lib/answer';
import type { Field } from '@/lib/present/fields';
import { textWidth } from '@/lib/present/text-width';
import { onAxis, seriesOf } from './series';
import { categories, chartOf, markOf, type Plot, quantity, type Spec } from './spec';

/** About how much text fits under a chart of the usual width, in ems. */
const AXIS_WIDTH = 46;

export function barChart(
  plot: Plot,
  kind: 'bar' | 'horizontal_bar',
  key: Field,
  splitBy?: Field,
): Chart {
  const { language, measures } = plot;
  const { values, main, second, color } = seriesOf(plot, (row) => key.text(row), splitBy);
  const isUpright = kind === 'bar';
  const [across, along] = isUpright ? ['x', 'y'] : ['y', 'x'];
  // Only parts that add up may be stacked; averages stand side by side.
  const isStacked = splitBy !== undefined && measures[0].column.additive === true;
  const isGrouped = !isStacked && (splitBy !== undefined || main.length > 1);
  // Two or three bars would otherwise swell to fill the width.
  const paddingOuter = Math.max(0.2, (5 - new Set(key.values).size) / 2);

  const bars = {
    transform: onAxis(0),
    mark: markOf('bar', isStacked ? {} : { cornerRadiusEnd: 3 }),
    encoding: {
      [along]: { ...quantity('value', main, language), stack: isStacked ? 'zero' : null },
      ...(isGrouped && { [`${across}Offset`]: categories('series', null) }),
      ...(isStacked && { order: { field: 'order', type: 'quantitative' } }),
    },
  };
  // Dots, since bars on two scales would invite comparing their lengths.
  const dots = {
    transform: onAxis(1),
    mark: markOf('point', { style: 'second-axis' }),
    encoding: {
      [along]: quantity('value', second, language, {
        orient: isUpright ? 'right' : 'top',
        grid: false,
      }),
    },
  };
  return chartOf(kind, values, {
    encoding: {
      [across]: {
        ...categories('key', key.heading),
        ...(isUpright && { axis: labelsUnder(key), scale: { paddingOuter } }),
      },
      ...(color && { color }),
    },
    layer: second.length > 0 ? [bars, dots] : [bars],
    resolve: { scale: { [along]: 'independent' } },
  });
}

/** Labels lie flat while they fit. Numbers may be thinned out; names may not. */
export function labelsUnder(key: Field): Spec {
  const labels = new Set(key.values.map((_, row) => key.text(row)));
  if (key.values.every((value) => typeof value === 'number')) {
    return { labelAngle: 0, labelOverlap: true };
  }
  const widest = Math.max(...[...labels].map(textWidth));
  return { labelAngle: (widest + 0.5) * labels.size > AXIS_WIDTH ? -35 : 0 };
}
