import { Chip, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { RunDetail } from '@/lib/evaluation/api';
import { OUTCOMES, type Outcome } from '@/lib/evaluation/judge';
import { Nothing, Panel } from '../ui/page';
import classes from './evaluation.module.css';
import { OutcomeLabel, TONES } from './labels';
import { Paged } from './paged';
import { ResultDialog } from './result-dialog';

type Row = RunDetail['cases'][number];

/** Opens its case when clicked. */
export function CaseRow({
  runId,
  row,
  children,
}: {
  runId: string;
  row: Row;
  children?: ReactNode;
}) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <UnstyledButton className={classes.row} onClick={() => setOpen(true)}>
        <Text span size="sm" truncate className={classes.main}>
          {row.question}
        </Text>
        {children}
        <OutcomeLabel outcome={row.outcome} />
      </UnstyledButton>
      {isOpen && (
        <ResultDialog
          runId={runId}
          place={row.place}
          question={row.question}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

const URGENCY = ['danger', 'caution', 'quiet', 'good'];
const urgencyOf = ({ outcome }: Row) => URGENCY.indexOf(TONES[outcome]);

export function CaseList({ run, outcomes }: { run: RunDetail; outcomes: Record<Outcome, number> }) {
  const t = useTranslations('evaluation');
  const [only, setOnly] = useState<Outcome>();
  const rows = run.cases
    .filter(({ outcome }) => !only || outcome === only)
    .sort((a, b) => urgencyOf(a) - urgencyOf(b));
  const chip = (outcome: Outcome | undefined, label: string, count: number) => (
    <Chip
      key={label}
      size="xs"
      variant="light"
      checked={only === outcome}
      onChange={() => setOnly(outcome)}
    >
      {label} · {count}
    </Chip>
  );
  return (
    <Stack gap="sm">
      <Group gap={6}>
        {chip(undefined, t('allCases'), run.cases.length)}
        {OUTCOMES.filter((one) => outcomes[one] > 0).map((one) =>
          chip(one, t(`outcome.${one}`), outcomes[one]),
        )}
      </Group>
      <Panel>
        {rows.length === 0 && <Nothing>{t('noResults')}</Nothing>}
        <Paged items={rows}>{(row) => <CaseRow key={row.place} runId={run.id} row={row} />}</Paged>
      </Panel>
    </Stack>
  );
}
