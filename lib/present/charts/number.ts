import type { Chart } from '@/lib/answer';
import { chartOf, type Plot, type Spec } from './spec';

export function numberChart({ measures: [measure], keys }: Plot): Chart {
  const caption = [measure.heading, ...keys.map((key) => key.text(0))].join(' · ');
  const text = (field: string, font: Spec) => ({
    mark: { type: 'text', aria: false, ...font },
    encoding: { text: { field, type: 'nominal' } },
  });
  return chartOf('number', [{ figure: measure.text(0), caption }], {
    layer: [
      text('figure', { fontSize: 40, fontWeight: 600, dy: -10 }),
      text('caption', { fontSize: 13, opacity: 0.7, dy: 26 }),
    ],
  });
}
