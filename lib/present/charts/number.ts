import type { Chart } from '@/lib/answer';
import { chartOf, type Plot } from './spec';

export function numberChart({ measures: [measure], keys }: Plot): Chart {
  const caption = [measure.heading, ...keys.map((key) => key.text(0))].join(' · ');
  const text = (field: string) => ({
    mark: { type: 'text', style: `big-number-${field}`, aria: false },
    encoding: { text: { field, type: 'nominal' } },
  });
  return chartOf('number', [{ figure: measure.text(0), caption }], {
    layer: [text('figure'), text('caption')],
  });
}
