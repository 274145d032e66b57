import { Button, Text, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type AuditEvent, type LogPage, MAX_SEARCH_LENGTH } from '@/lib/audit';
import { api } from '../api/client';
import { Pending } from '../ui/loaded';
import { Failure } from '../ui/notice';
import { Panel } from '../ui/page';

const SEARCH_AFTER_MS = 250;

export type Filter = Record<string, string | undefined>;

/** Leaves out what is empty. */
export const searchOf = (filter: Filter) =>
  new URLSearchParams(
    Object.entries(filter).flatMap(([key, value]) => (value ? [[key, value]] : [])),
  );

export function LogSearch({
  label,
  onSearch,
}: {
  label: string;
  onSearch: (text: string) => void;
}) {
  const search = useDebouncedCallback(onSearch, SEARCH_AFTER_MS);
  return (
    <TextInput
      type="search"
      flex="1 1 240px"
      aria-label={label}
      placeholder={label}
      maxLength={MAX_SEARCH_LENGTH}
      leftSection={<Search size={14} />}
      onChange={({ target }) => search(target.value)}
    />
  );
}

export function When({ at }: { at: string }) {
  const style = { dateStyle: 'medium', timeStyle: 'medium', hourCycle: 'h23' } as const;
  return <time dateTime={at}>{useFormatter().dateTime(new Date(at), style)}</time>;
}

/** How many rows came back, or why none did. */
export function Outcome({ status, rows }: Pick<AuditEvent, 'status' | 'rows'>) {
  const t = useTranslations('answer');
  const failed = status !== null && status !== 'success';
  const tone = status === 'denied' ? 'var(--danger)' : 'var(--caution)';
  const text = failed ? t(`status.${status}`) : rows === null ? '' : t('rows', { count: rows });
  return (
    <Text span size="xs" ta="right" c={failed ? tone : 'dimmed'} title={text}>
      {text}
    </Text>
  );
}

interface Props<Entry> {
  path: '/audit' | '/history';
  filter: Filter;
  /** Said when there are no entries, and no filter to blame. */
  empty: string;
  children: (entry: Entry) => ReactNode;
}

/** Entries, newest first, fetched a page at a time. */
export function Log<Entry>({ path, filter, empty, children }: Props<Entry>) {
  const t = useTranslations('audit');
  const query = useInfiniteQuery({
    queryKey: [path, filter],
    queryFn: ({ pageParam: before, signal }) =>
      api<LogPage<Entry>>('GET', `${path}?${searchOf({ ...filter, before })}`, undefined, {
        signal,
      }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next?.toString(),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (!query.data) return <Pending query={query} />;
  const entries = query.data.pages.flatMap((page) => page.entries);
  return (
    <>
      <Panel>
        {entries.length === 0 && (
          <Text size="sm" c="dimmed" ta="center" p="lg">
            {Object.values(filter).some(Boolean) ? t('noMatch') : empty}
          </Text>
        )}
        {entries.map(children)}
      </Panel>
      <Failure error={query.error} />
      {query.hasNextPage && (
        <Button
          variant="default"
          mx="auto"
          loading={query.isFetchingNextPage}
          onClick={() => query.fetchNextPage()}
        >
          {t('older')}
        </Button>
      )}
    </>
  );
}
