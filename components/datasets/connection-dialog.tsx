import { Button, Stack, Text, TextInput } from '@mantine/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { MouseEvent } from 'react';
import type { ConnectionSummary } from '@/lib/connection';
import type { DatasetSummary } from '@/lib/dataset';
import { api } from '../api/client';
import { datasetsQuery } from '../api/queries';
import { Dialog, DialogActions } from '../ui/dialog';
import { type Fields, fieldsOf, onSubmitFields } from '../ui/form';
import { Failure, Notice } from '../ui/notice';
import { ConnectionFields, connectionOf } from './connection-fields';

interface Props {
  /** The dataset whose connection this replaces. Without one, a new dataset is made. */
  existing?: { id: string; connection: ConnectionSummary };
  onSaved?: (dataset: DatasetSummary) => Promise<unknown>;
  onClose: () => void;
}

export function ConnectionDialog({ existing, onSaved, onClose }: Props) {
  const t = useTranslations('connection');
  const queryClient = useQueryClient();
  const test = useMutation({
    mutationFn: (fields: Fields) =>
      api<{ tables: number }>('POST', '/connections/test', connectionOf(fields)),
    onMutate: (): void => save.reset(),
  });
  // The server tests the connection again, and saves only one that works.
  const save = useMutation({
    mutationFn: (fields: Fields): Promise<DatasetSummary> =>
      existing
        ? api('PUT', `/datasets/${existing.id}/connection`, connectionOf(fields))
        : api('POST', '/connections', {
            name: fields.name || fields.database,
            connection: connectionOf(fields),
          }),
    onMutate: test.reset,
    async onSuccess(dataset) {
      await queryClient.invalidateQueries(datasetsQuery);
      await onSaved?.(dataset);
      onClose();
    },
  });

  function testForm({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>) {
    if (form?.reportValidity()) test.mutate(fieldsOf(form));
  }

  return (
    <Dialog
      title={t(existing ? 'edit' : 'title')}
      size={560}
      closeOnClickOutside={false}
      onClose={onClose}
    >
      <form onSubmit={onSubmitFields(save.mutate)} onChange={test.reset}>
        <Stack gap="sm">
          <Text size="sm" c="dimmed">
            {t(existing ? 'editLead' : 'lead')}
          </Text>
          <ConnectionFields initial={existing?.connection} />
          {!existing && <TextInput name="name" label={t('name')} placeholder={t('nameHint')} />}
          {test.data && <Notice tone="info">{t('works', test.data)}</Notice>}
          <Failure error={test.error ?? save.error} />
          <DialogActions onCancel={onClose}>
            <Button variant="default" loading={test.isPending} onClick={testForm}>
              {t('test')}
            </Button>
            <Button type="submit" loading={save.isPending}>
              {t('save')}
            </Button>
          </DialogActions>
        </Stack>
      </form>
    </Dialog>
  );
}
