import { Anchor, Text } from '@mantine/core';
import Link from 'next/link';
import { useFormatter, useTranslations } from 'next-intl';
import { DEMO_NAMES } from '@/lib/dataset';
import type { RunSummary } from '@/lib/evaluation/api';
import type { Outcome } from '@/lib/evaluation/judge';
import { useDatasets } from '../shell/session';
import classes from './evaluation.module.css';

/** A refusal is a miss. A wrong table is a harm, and looks like one. */
export const TONES: Record<Outcome, 'good' | 'quiet' | 'caution' | 'danger'> = {
  correct: 'good',
  declined: 'quiet',
  generation_error: 'caution',
  execution_error: 'caution',
  schema_mismatch: 'danger',
  row_count_mismatch: 'danger',
  value_mismatch: 'danger',
  answered_unanswerable: 'danger',
  gold_execution_error: 'caution',
  not_compared: 'caution',
};

export function OutcomeLabel({ outcome }: { outcome: Outcome }) {
  const t = useTranslations('evaluation.outcome');
  return (
    <span className={classes.outcome} data-tone={TONES[outcome]}>
      {t(outcome)}
    </span>
  );
}

export function useLabels() {
  const t = useTranslations('evaluation');
  const format = useFormatter();
  const datasets = useDatasets();
  return {
    suite(id: string) {
      const demo = DEMO_NAMES.find((name) => id === `demo:${name}`);
      return demo ? t(`demoSuite.${demo}`) : (datasets.find((one) => one.id === id)?.name ?? '');
    },
    generator: ({ generator, model }: RunSummary) =>
      t(`generator.${generator}.name`) + (model ? ` · ${model}` : ''),
    started: ({ startedAt }: RunSummary) =>
      format.dateTime(new Date(startedAt), { dateStyle: 'medium', timeStyle: 'medium' }),
  };
}

export function Trail({ here }: { here: string }) {
  const t = useTranslations('evaluation');
  return (
    <>
      <Anchor component={Link} href="/evaluation" inherit c="dimmed" flex="none">
        {t('title')}
      </Anchor>
      <span aria-hidden>/</span>
      <Text span inherit truncate fw={520} c="var(--mantine-color-text)">
        {here}
      </Text>
    </>
  );
}

export function EarlierQuestions({ questions }: { questions?: string[] | null }) {
  const t = useTranslations('evaluation');
  if (!questions?.length) return null;
  return (
    <Text size="xs" c="dimmed" lineClamp={2}>
      {t('after', { questions: questions.join(' → ') })}
    </Text>
  );
}
