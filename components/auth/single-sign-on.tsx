import { Button, Divider, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { OIDC_REFUSALS } from '@/lib/account';
import { api } from '../api/client';
import { Failure, Notice } from '../ui/notice';

export interface SingleSignOnProps {
  /** The provider's, when an admin has given it. */
  name?: string;
  /** From the address, after an attempt that failed. */
  error?: string;
}

export function SingleSignOn({ name, error }: SingleSignOnProps) {
  const t = useTranslations('account.oidc');
  const start = useMutation({
    mutationFn: () => api<{ url: string }>('POST', '/sign-in/oidc'),
    onSuccess: ({ url }) => location.assign(url),
  });
  const refusal = OIDC_REFUSALS.find((known) => known === error) ?? 'failed';
  return (
    <Stack mb="md">
      {error && <Notice tone="danger">{t(refusal)}</Notice>}
      <Failure error={start.error} />
      <Button variant="default" loading={start.isPending} onClick={() => start.mutate()}>
        {name ? t('with', { name }) : t('unnamed')}
      </Button>
      <Divider label={t('or')} />
    </Stack>
  );
}
