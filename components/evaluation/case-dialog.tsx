import { Button, Checkbox, Group, Input, Stack, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { type Answer, MAX_QUESTION_LENGTH } from '@/lib/answer';
import type { CaseDraft } from '@/lib/evaluation/api';
import { api } from '../api/client';
import { SqlEditor } from '../editor/sql-editor';
import { AnswerView } from '../results/answer-view';
import { Dialog, DialogActions } from '../ui/dialog';
import { Failure } from '../ui/notice';
import { Panel } from '../ui/page';
import { EarlierQuestions } from './labels';
import { useRefresh } from './queries';

interface Props {
  title: string;
  datasetId: string;
  initial: CaseDraft;
  onSave: (draft: CaseDraft) => Promise<void>;
  onClose: () => void;
}

/** A question and its right answer, which can be tried before it is saved. */
export function CaseDialog({ title, datasetId, initial, onSave, onClose }: Props) {
  const t = useTranslations('evaluation.case');
  const language = useLocale();
  const refresh = useRefresh();
  const [draft, setDraft] = useState(initial);
  const [sql, setSql] = useState(initial.goldSql ?? '');
  const [declines, setDeclines] = useState(initial.goldSql === null);
  const edit = (changes: Partial<CaseDraft>) => setDraft({ ...draft, ...changes });

  const trial = useMutation({
    mutationFn: (tried: string) =>
      api<Answer>('POST', '/query', { dataset: datasetId, sql: tried, language }),
  });
  const saving = useMutation({
    mutationFn: () => onSave({ ...draft, goldSql: declines ? null : sql }),
    onSuccess: () => refresh().then(onClose),
  });
  const isComplete = draft.question.trim() && draft.today && (declines || sql.trim());

  return (
    <Dialog
      title={title}
      size={760}
      closeOnClickOutside={false}
      closeOnEscape={false}
      onClose={onClose}
    >
      <Stack gap="sm">
        <EarlierQuestions questions={draft.after} />
        <Group align="flex-start" gap="sm">
          <TextInput
            data-autofocus
            label={t('question')}
            flex="1 1 300px"
            maxLength={MAX_QUESTION_LENGTH}
            value={draft.question}
            onChange={(event) => edit({ question: event.target.value })}
          />
          <TextInput
            type="date"
            label={t('today')}
            value={draft.today}
            onChange={(event) => edit({ today: event.target.value })}
          />
        </Group>
        <Checkbox
          label={t('declines')}
          checked={declines}
          onChange={(event) => setDeclines(event.target.checked)}
        />
        {!declines && (
          <>
            <Input.Wrapper label={t('gold')} labelElement="div">
              <Panel>
                <SqlEditor value={sql} onChange={setSql} onRun={() => trial.mutate(sql)} />
              </Panel>
            </Input.Wrapper>
            <Group justify="space-between">
              <Checkbox
                label={t('ordered')}
                checked={draft.ordered}
                onChange={(event) => edit({ ordered: event.target.checked })}
              />
              <Button
                size="xs"
                variant="default"
                disabled={!sql.trim()}
                loading={trial.isPending}
                onClick={() => trial.mutate(sql)}
              >
                {t('try')}
              </Button>
            </Group>
            {trial.data && trial.variables === sql && (
              <Panel>
                <AnswerView answer={{ ...trial.data, chart: null, narrative: null }} />
              </Panel>
            )}
          </>
        )}
        <Failure error={saving.error ?? trial.error} />
        <DialogActions onCancel={onClose}>
          <Button disabled={!isComplete} loading={saving.isPending} onClick={() => saving.mutate()}>
            {t('save')}
          </Button>
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
