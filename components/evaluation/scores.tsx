import { Stack, Table, Text } from '@mantine/core';
import { useFormatter, useTranslations } from 'next-intl';
import { BREAKDOWNS, percent, type Score, type Summary } from '@/lib/evaluation/summary';
import { Panel } from '../ui/page';
import classes from './evaluation.module.css';

const FIGURES = [
  'cases',
  'right',
  'strict',
  'precision',
  'ran',
  'repairs',
  'latency',
  'calls',
  'tokens',
] as const;

function useFigures() {
  const t = useTranslations('evaluation.score');
  const format = useFormatter();
  const time = (ms: number | null) =>
    ms === null ? '–' : t('milliseconds', { ms: Math.round(ms) });
  return (score: Score) => ({
    cases: format.number(score.total),
    right: percent(score.accuracy),
    strict: percent(score.accuracy_strict),
    precision: percent(score.precision),
    ran: percent(score.execution_rate),
    repairs: format.number(score.repairs),
    latency: time(score.latency_ms.median),
    slowest: time(score.latency_ms.p95),
    calls: format.number(score.model_calls),
    tokens: format.number(score.input_tokens + score.output_tokens),
  });
}

export function Headline({ score }: { score: Score }) {
  const t = useTranslations('evaluation.score');
  const figures = useFigures()(score);
  const notes = {
    right: t('rightNote', { correct: score.correct, total: score.total, strict: figures.strict }),
    precision: t('precisionNote', { count: score.answered }),
    ran: t('ranNote', { count: score.repairs }),
    latency: t('latencyNote', { time: figures.slowest }),
    calls: t('callsNote', { tokens: figures.tokens }),
  };
  return (
    <Panel>
      <dl className={classes.tiles}>
        {(Object.keys(notes) as (keyof typeof notes)[]).map((name) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd className={classes.figure}>{figures[name]}</dd>
            <dd>{notes[name]}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

export function ScoreTable({ heading, rows }: { heading: string; rows: [string, Score][] }) {
  const t = useTranslations('evaluation.score');
  const figuresOf = useFigures();
  return (
    <Panel>
      <Table.ScrollContainer minWidth={820} type="native">
        <Table className={classes.scores} horizontalSpacing="md" layout="fixed">
          <Table.Thead>
            <Table.Tr>
              <Table.Th w="20%">{heading}</Table.Th>
              {FIGURES.map((name) => (
                <Table.Th key={name}>{t(name)}</Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {rows.map(([label, score]) => (
              <Table.Tr key={label}>
                <Table.Td>{label}</Table.Td>
                {FIGURES.map((name) => (
                  <Table.Td key={name}>{figuresOf(score)[name]}</Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
    </Panel>
  );
}

export function Breakdowns({ summary }: { summary: Summary }) {
  const t = useTranslations('evaluation');
  const varied = BREAKDOWNS.filter((field) => Object.keys(summary.by[field]).length > 1);
  return (
    <Stack gap="md">
      <ScoreTable heading="" rows={[[t('allCases'), summary]]} />
      {varied.map((field) => (
        <ScoreTable
          key={field}
          heading={t(`by.${field}`)}
          rows={Object.entries(summary.by[field])}
        />
      ))}
      <Text size="xs" c="dimmed">
        {t('score.legend')}
      </Text>
    </Stack>
  );
}
