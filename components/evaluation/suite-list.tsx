import { Text } from '@mantine/core';
import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { EvaluationOverview } from '@/lib/evaluation/api';
import { useDatasets } from '../shell/session';
import { Nothing, Panel, Section } from '../ui/page';
import classes from './evaluation.module.css';

export function SuiteList({ suites }: Pick<EvaluationOverview, 'suites'>) {
  const t = useTranslations('evaluation');
  const datasets = useDatasets();
  return (
    <Section title={t('ownSuites')}>
      <Panel>
        {datasets.length === 0 && <Nothing>{t('noDatasets')}</Nothing>}
        {datasets.map(({ id, name }) => (
          <Link key={id} href={`/evaluation/suites/${id}`} prefetch={false} className={classes.row}>
            <Text size="sm" fw={520} truncate className={classes.main}>
              {name}
            </Text>
            <Text size="xs" c="dimmed">
              {t('caseCount', { count: suites.find((suite) => suite.id === id)?.cases ?? 0 })}
            </Text>
            <ChevronRight size={15} color="var(--mantine-color-dimmed)" />
          </Link>
        ))}
      </Panel>
    </Section>
  );
}
