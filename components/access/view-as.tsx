import { Group, Select, Stack, Text } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { Account } from '@/lib/account';
import type { Answer } from '@/lib/answer';
import type { UserView } from '@/lib/dataset-policy';
import { api } from '../api/client';
import { get } from '../api/queries';
import { searchOf } from '../audit/log';
import { useRoleLabel } from '../people/role-label';
import { AnswerView } from '../results/answer-view';
import { Interpretation } from '../results/reading';
import { ResultTable } from '../results/result-table';
import { Pending } from '../ui/loaded';
import { Failure, Notice } from '../ui/notice';
import { Panel } from '../ui/page';
import type { AccessProps } from './queries';
import { QuestionForm } from './question-form';

const SEARCHABLE = { searchable: true, limit: 100, allowDeselect: false };

function AsUser({ id, user }: { id: string; user: Account }) {
  const t = useTranslations('access.viewAs');
  const path = `/datasets/${id}/view-as`;
  const [table, setTable] = useState('');
  const view = useQuery({
    ...get<UserView>(
      `${path}?${searchOf({ user: user.id, table })}`,
      'view-as',
      id,
      user.id,
      table,
    ),
    placeholderData: keepPreviousData,
    gcTime: 0,
    // Each reading is an entry in the audit log.
    refetchOnWindowFocus: false,
  });
  const asking = useMutation({
    mutationFn: (question: string) => api<Answer>('POST', path, { user: user.id, question }),
  });
  if (!view.data) return <Pending query={view} />;
  const { tables, sample } = view.data;
  if (!sample) return <Notice tone="info">{t('noTables')}</Notice>;

  const columns = sample.columns.map((column) => ({ ...column, label: column.name }));
  return (
    <>
      <Group align="flex-end" justify="space-between">
        <Select
          {...SEARCHABLE}
          w={320}
          label={t('tables', { count: tables.length })}
          data={tables}
          value={table || sample.name}
          onChange={(name) => setTable(name ?? '')}
        />
        <Text size="xs" c="dimmed">
          {sample.masked.length > 0 && t('masked', { columns: sample.masked.join(', ') })}
        </Text>
      </Group>
      <Panel>
        <ResultTable
          key={sample.name}
          table={{ columns, rows: sample.rows }}
          label={t('rows')}
          visibleRows={6}
        />
      </Panel>
      {sample.rows.length === 0 && <Notice tone="info">{t('noRows')}</Notice>}
      <QuestionForm
        label={t('question', { name: user.name })}
        submitLabel={t('ask')}
        isPending={asking.isPending}
        onSubmit={asking.mutate}
      />
      <Failure error={asking.error} />
      {asking.data && (
        <div>
          <Interpretation answer={asking.data} />
          <Panel>
            <AnswerView answer={asking.data} onAsk={asking.mutate} />
          </Panel>
        </div>
      )}
    </>
  );
}

export function ViewAs({ id, access: { users } }: AccessProps) {
  const t = useTranslations('access.viewAs');
  const labelOf = useRoleLabel();
  const [userId, setUserId] = useState<string | null>(null);
  const user = users.find((one) => one.id === userId);
  const attributes = Object.entries(user?.attributes ?? {}).map((pair) => pair.join(' = '));
  return (
    <Stack gap="sm">
      <Text size="sm" c="dimmed">
        {t('purpose')}
      </Text>
      <Group align="flex-end">
        <Select
          {...SEARCHABLE}
          w={320}
          label={t('user')}
          placeholder={t('choose')}
          data={users.map((one) => ({ value: one.id, label: `${one.name} (${one.email})` }))}
          value={userId}
          onChange={setUserId}
        />
        <Text size="sm" c="dimmed" pb={8}>
          {user && [labelOf(user.role), ...attributes].join(' · ')}
        </Text>
      </Group>
      {user && <AsUser key={user.id} id={id} user={user} />}
    </Stack>
  );
}
