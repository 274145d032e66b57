import { Button, Group, Popover, Stack, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { ListChecks, ListPlus, ThumbsDown, ThumbsUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { Answer } from '@/lib/answer';
import { MAX_COMMENT_LENGTH, type Rating } from '@/lib/evaluation/api';
import { api } from '../api/client';
import { useAccount } from '../shell/session';
import { onSubmitFields } from '../ui/form';
import { IconButton } from '../ui/icon-button';
import classes from './evaluation.module.css';
import { feedbackQuery, useChange } from './queries';

/** Rates the answer to a question, or keeps it as a case of its dataset's suite. */
export function AnswerActions({ notebookId, answer }: { notebookId: string; answer: Answer }) {
  const t = useTranslations('evaluation.feedback');
  const { trace_id: traceId, status } = answer;
  const path = `/notebooks/${notebookId}`;
  const feedback = useQuery(feedbackQuery(notebookId)).data;
  const [asksWhy, setAsksWhy] = useState(false);
  const keeping = useChange(() => api('POST', `${path}/suite-cases`, { traceId }));
  const rating = useChange((opinion: { rating: Rating | null; comment?: string }) =>
    api('PUT', `${path}/feedback`, { traceId, ...opinion }),
  );
  const given = rating.isPending ? rating.variables.rating : feedback?.ratings[traceId];
  const mayKeep = useAccount().rank !== 'viewer' && status === 'success';
  const isKept = feedback?.inSuite.includes(traceId) ?? false;

  function toggle(wanted: Rating) {
    rating.mutate({ rating: given === wanted ? null : wanted });
    setAsksWhy(wanted === 'down' && given !== 'down');
  }

  const sendComment = onSubmitFields(({ comment }) =>
    rating.mutate(
      { rating: 'down', comment: String(comment) },
      { onSuccess: () => setAsksWhy(false) },
    ),
  );

  return (
    <Group gap={0} wrap="nowrap" className={classes.actions}>
      <IconButton
        icon={ThumbsUp}
        label={t('up')}
        aria-pressed={given === 'up'}
        onClick={() => toggle('up')}
      />
      <Popover
        opened={asksWhy}
        onChange={setAsksWhy}
        trapFocus
        returnFocus
        withRoles={false}
        width={360}
        shadow="md"
        position="bottom-end"
      >
        <Popover.Target>
          <IconButton
            icon={ThumbsDown}
            label={t('down')}
            aria-pressed={given === 'down'}
            onClick={() => toggle('down')}
          />
        </Popover.Target>
        <Popover.Dropdown>
          <form onSubmit={sendComment}>
            <Stack gap="xs">
              <Textarea
                name="comment"
                label={t('why')}
                description={t('shared')}
                maxLength={MAX_COMMENT_LENGTH}
                autosize
                minRows={2}
                maxRows={6}
              />
              <Button type="submit" size="xs" ml="auto">
                {t('send')}
              </Button>
            </Stack>
          </form>
        </Popover.Dropdown>
      </Popover>
      {mayKeep && (
        <IconButton
          icon={isKept ? ListChecks : ListPlus}
          label={t(isKept ? 'kept' : 'keep')}
          aria-pressed={isKept}
          onClick={() => isKept || keeping.mutate()}
        />
      )}
    </Group>
  );
}
