import embed, { type VisualizationSpec, vega } from 'vega-embed';
import type { Chart } from '@/lib/answer';
import type { Language } from '@/lib/language';
import { chartTheme } from '@/lib/present/chart-theme';
import { NO_LOADING } from '@/lib/present/no-loading';

export interface ChartSetting {
  width: number;
  scheme: 'light' | 'dark';
  language: Language;
}

export function drawChart(element: HTMLElement, spec: Chart['spec'], setting: ChartSetting) {
  const { width, scheme, language } = setting;
  // Vega marks up the rows that it is given.
  const sized = {
    ...structuredClone(spec),
    width,
    autosize: { type: 'fit-x', contains: 'padding' },
  };
  return embed(element, sized as VisualizationSpec, {
    config: chartTheme(scheme, language),
    renderer: 'svg',
    actions: false,
    defaultStyle: false,
    // Expressions are interpreted, never compiled to code.
    ast: true,
    loader: Object.assign(vega.loader(), NO_LOADING),
    tooltip: { theme: scheme },
  });
}
