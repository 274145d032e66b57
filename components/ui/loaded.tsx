import { Button, Skeleton, Stack } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Failure } from './notice';

/** Stands in for data that has not come: its outline while it loads, or why it failed. */
export function Pending({ query }: { query: UseQueryResult }) {
  const t = useTranslations('common');
  if (query.isError) {
    const retry = (
      <Button size="compact-xs" variant="default" onClick={() => query.refetch()}>
        {t('retry')}
      </Button>
    );
    return <Failure error={query.error} action={retry} />;
  }
  return (
    <Stack gap="sm" role="status" aria-label={t('loading')}>
      <Skeleton h={22} w="36%" />
      <Skeleton h={14} w="72%" />
      <Skeleton h={14} w="58%" />
    </Stack>
  );
}

interface Props<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ query, children }: Props<Data>) {
  return query.data === undefined ? <Pending query={query} /> : children(query.data);
}
