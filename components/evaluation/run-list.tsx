import { Text } from '@mantine/core';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { RunSummary } from '@/lib/evaluation/api';
import { percent } from '@/lib/evaluation/summary';
import { Nothing, Panel, Section } from '../ui/page';
import classes from './evaluation.module.css';
import { useLabels } from './labels';

export function RunList({ runs }: { runs: RunSummary[] }) {
  const t = useTranslations('evaluation');
  const labels = useLabels();
  return (
    <Section title={t('runs')}>
      <Panel>
        {runs.length === 0 && <Nothing>{t('noRuns')}</Nothing>}
        <div className={classes.recent}>
          {runs.map((run) => (
            <Link
              key={run.id}
              href={`/evaluation/runs/${run.id}`}
              prefetch={false}
              className={classes.row}
            >
              <div className={classes.main}>
                <Text size="sm" fw={520} truncate>
                  {labels.suite(run.suite)}
                </Text>
                <Text size="xs" c="dimmed" truncate>
                  {labels.generator(run)} · {labels.started(run)}
                </Text>
              </div>
              {/* A part of a suite has no score to set beside the others. */}
              {run.status === 'finished' ? (
                <>
                  <Text size="xs" c="dimmed">
                    {t('outOf', { part: run.correct, whole: run.total })}
                  </Text>
                  <Text fw={600} w={60} ta="right">
                    {percent(run.correct / run.total)}
                  </Text>
                </>
              ) : (
                <Text size="xs" c={run.status === 'running' ? 'var(--accent)' : 'dimmed'}>
                  {t(`status.${run.status}`, { done: run.done, total: run.total })}
                </Text>
              )}
            </Link>
          ))}
        </div>
      </Panel>
    </Section>
  );
}
