import { NativeSelect, TextInput } from '@mantine/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { api } from '../api/client';
import { SecretDialog } from '../people/secret-dialog';
import type { Fields } from '../ui/form';
import { FormDialog } from '../ui/form-dialog';
import { tokensQuery } from './token-list';

const LIFETIMES_IN_DAYS = [30, 90, 365];

export function TokenDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations('account.tokens');
  const queryClient = useQueryClient();
  const create = useMutation({
    mutationFn: ({ name, days }: Fields) =>
      api<{ token: string }>('POST', '/tokens', { name, days: Number(days) || undefined }),
    onSuccess: () => queryClient.invalidateQueries(tokensQuery('/tokens')),
  });
  if (create.data) {
    const { token } = create.data;
    return <SecretDialog title={t('yours')} lead={t('once')} secret={token} onClose={onClose} />;
  }
  const lifetimes = LIFETIMES_IN_DAYS.map((days) => ({
    value: String(days),
    label: t('days', { days }),
  }));
  return (
    <FormDialog
      title={t('new')}
      submitLabel={t('create')}
      submission={create}
      onSubmit={create.mutate}
      onClose={onClose}
    >
      <TextInput name="name" label={t('name')} maxLength={80} required data-autofocus />
      <NativeSelect
        name="days"
        label={t('lifetime')}
        data={[...lifetimes, { value: '', label: t('lasting') }]}
        defaultValue="90"
      />
    </FormDialog>
  );
}
