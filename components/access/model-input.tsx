import { Code, Radio, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { MODEL_SEES, type ModelSees } from '@/lib/dataset';
import type { ChatMessage } from '@/lib/model/prompt';
import { api } from '../api/client';
import { Failure } from '../ui/notice';
import { Section } from '../ui/page';
import { type AccessProps, useSavePolicy } from './queries';
import { QuestionForm } from './question-form';

export function ModelInput(props: AccessProps) {
  const t = useTranslations('access.model');
  const saving = useSavePolicy(props);
  const preview = useMutation({
    mutationFn: (question: string) =>
      api<ChatMessage[]>('POST', `/datasets/${props.id}/prompt`, { question }),
  });

  function choose(modelSees: ModelSees) {
    const question = preview.variables;
    saving.mutate({ modelSees }, { onSuccess: () => question && preview.mutate(question) });
  }

  return (
    <Stack>
      <Text size="sm" c="dimmed">
        {t('purpose')}
      </Text>
      <Radio.Group
        aria-label={t('title')}
        value={saving.isPending ? saving.variables.modelSees : props.access.modelSees}
        disabled={saving.isPending}
        onChange={choose}
      >
        <Stack gap="sm">
          {MODEL_SEES.map((value) => (
            <Radio
              key={value}
              value={value}
              label={t(`${value}.name`)}
              description={t(`${value}.hint`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      <Failure error={saving.error} />
      <QuestionForm
        label={t('question')}
        submitLabel={t('show')}
        isPending={preview.isPending}
        onSubmit={preview.mutate}
      />
      <Failure error={preview.error} />
      {preview.data?.map(({ role, content }, index) => (
        <Section key={index} title={t(`message.${role}`)}>
          <Code block p="md" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {content}
          </Code>
        </Section>
      ))}
    </Stack>
  );
}
