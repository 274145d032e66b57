import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Download, Upload } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { api, request } from '../api/client';
import { useAccount } from '../shell/session';
import { Loaded } from '../ui/loaded';
import { Failure, Notice } from '../ui/notice';
import { PickFiles } from '../ui/pick-files';
import { CODE_INPUT } from './grant-fields';
import { type AccessProps, usePolicyMutation } from './queries';

export function PolicyFile({ id }: AccessProps) {
  const t = useTranslations('access.file');
  const path = `/datasets/${id}/policy/file`;
  const isAdmin = useAccount().rank === 'admin';
  const stored = useQuery({
    queryKey: ['datasets', id, 'policy', 'file'],
    queryFn: async () => (await request('GET', path)).text(),
    gcTime: 0,
  });
  const [draft, setDraft] = useState<{ name: string; text: string }>();
  const applying = usePolicyMutation<void>(() => api('PUT', path, draft));
  const load = async ([file]: File[]) =>
    file && setDraft({ name: file.name, text: await file.text() });

  return (
    <Stack gap="sm">
      <Group gap="xs" wrap="nowrap">
        <Text size="sm" c="dimmed" flex={1}>
          {t('purpose')}
        </Text>
        <PickFiles icon={Upload} label={t('import')} onPick={load} />
        <Button
          component="a"
          download
          href={`/api${path}`}
          size="compact-sm"
          fz="xs"
          variant="default"
          leftSection={<Download size={13} />}
        >
          {t('export')}
        </Button>
      </Group>
      {!isAdmin && <Notice tone="caution">{t('viewsOnly')}</Notice>}
      <Loaded query={stored}>
        {(text) => (
          <Textarea
            aria-label="YAML"
            autosize
            minRows={10}
            maxRows={26}
            spellCheck={false}
            styles={CODE_INPUT}
            value={draft?.text ?? text}
            onChange={({ target }) =>
              setDraft({ name: draft?.name ?? 'policy.yaml', text: target.value })
            }
          />
        )}
      </Loaded>
      <Failure error={applying.error} />
      <Button
        ml="auto"
        disabled={!draft}
        loading={applying.isPending}
        onClick={() => applying.mutate(undefined, { onSuccess: () => setDraft(undefined) })}
      >
        {t('apply')}
      </Button>
    </Stack>
  );
}
