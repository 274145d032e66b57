import { Button, Group, Text } from '@mantine/core';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { Complaint, EvaluationOverview } from '@/lib/evaluation/api';
import { api } from '../api/client';
import { Nothing, Panel, Section } from '../ui/page';
import { CaseDialog } from './case-dialog';
import classes from './evaluation.module.css';
import { EarlierQuestions, useLabels } from './labels';
import { useChange } from './queries';

const close = ({ id }: Complaint) => api('DELETE', `/evaluation/complaints/${id}`);

export function ReviewQueue({ complaints, ratings }: EvaluationOverview) {
  const t = useTranslations('evaluation.review');
  const labels = useLabels();
  const [opened, setOpened] = useState<Complaint>();
  const dismissal = useChange(close);
  const tally = (
    <Text size="xs" c="dimmed">
      {t('tally', ratings)}
    </Text>
  );

  return (
    <Section title={t('title')} aside={tally}>
      <Panel>
        {complaints.length === 0 && <Nothing>{t('empty')}</Nothing>}
        {complaints.map((one) => (
          <div key={one.id} className={classes.row}>
            <div className={classes.main}>
              <EarlierQuestions questions={one.after} />
              <Text size="sm" fw={520}>
                {one.question}
              </Text>
              <Text size="xs" c="dimmed" lineClamp={2}>
                {labels.suite(one.datasetId)} · {one.reply}
              </Text>
              <Text size="sm" className={classes.comment}>
                {one.comment
                  ? t('comment', { name: one.userName, comment: one.comment })
                  : t('noComment', { name: one.userName })}
              </Text>
            </div>
            <Group gap={6} wrap="nowrap">
              <Button size="xs" variant="subtle" color="gray" onClick={() => dismissal.mutate(one)}>
                {t('dismiss')}
              </Button>
              <Button size="xs" variant="default" onClick={() => setOpened(one)}>
                {t('correct')}
              </Button>
            </Group>
          </div>
        ))}
      </Panel>
      {opened && (
        <CaseDialog
          title={t('correctTitle')}
          datasetId={opened.datasetId}
          initial={{ ...opened, goldSql: opened.sql ?? '', ordered: false }}
          onSave={async (draft) => {
            await api('POST', `/evaluation/suites/${opened.datasetId}`, draft);
            await close(opened);
          }}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Section>
  );
}
