import { useComputedColorScheme } from '@mantine/core';
import { useElementSize, useIntersection, useMergedRef } from '@mantine/hooks';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import type { Chart } from '@/lib/answer';
import type { Language } from '@/lib/language';
import { Notice } from '../ui/notice';
import classes from './results.module.css';

/** Vega loads, and the chart is drawn, only once it comes near the screen. */
export function ChartView({ spec, language }: { spec: Chart['spec']; language: Language }) {
  const t = useTranslations('answer');
  const scheme = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const canvas = useRef<HTMLElement>(null);
  const { ref: measured, width } = useElementSize();
  const { ref: watched, entry } = useIntersection({ rootMargin: '600px' });
  const ref = useMergedRef(canvas, measured, watched);
  const [wasNear, setWasNear] = useState(false);
  const [failedSpec, setFailedSpec] = useState<Chart['spec']>();
  if (entry?.isIntersecting && !wasNear) setWasNear(true);

  useEffect(() => {
    if (!wasNear || width === 0) return;
    let isCurrent = true;
    // Each drawing has its own element, so a slow one cannot paint over the next.
    const target = document.createElement('div');
    const drawing = import('./draw-chart').then(({ drawChart }) =>
      drawChart(target, spec, { width, scheme, language }),
    );
    drawing.then(
      () => isCurrent && canvas.current?.replaceChildren(target),
      () => setFailedSpec(spec),
    );
    return () => {
      isCurrent = false;
      drawing.then(({ finalize }) => finalize()).catch(() => {});
    };
  }, [spec, width, scheme, language, wasNear]);

  return (
    <>
      {failedSpec === spec && <Notice tone="caution">{t('chartFailed')}</Notice>}
      <figure
        ref={ref}
        className={classes.chart}
        aria-label={t('chart')}
        hidden={failedSpec === spec}
      />
    </>
  );
}
