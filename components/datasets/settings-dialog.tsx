import { Button, NativeSelect, Select, Stack, TextInput } from '@mantine/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useFormatter, useTranslations } from 'next-intl';
import type { DatasetSummary } from '@/lib/dataset';
import { api } from '../api/client';
import { datasetsQuery } from '../api/queries';
import { Dialog, DialogActions } from '../ui/dialog';
import { type Fields, onSubmitFields } from '../ui/form';
import { Failure } from '../ui/notice';

export function SettingsDialog({
  dataset,
  onClose,
}: {
  dataset: DatasetSummary;
  onClose: () => void;
}) {
  const t = useTranslations('dataset');
  const format = useFormatter();
  const queryClient = useQueryClient();
  const save = useMutation({
    mutationFn: (fields: Fields) =>
      api('PATCH', `/datasets/${dataset.id}`, {
        ...fields,
        fiscalYearStart: Number(fields.fiscalYearStart),
      }),
    onSuccess: () => queryClient.invalidateQueries(datasetsQuery).then(onClose),
  });
  const timeZones = new Set([dataset.timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  const months = Array.from({ length: 12 }, (_, month) => ({
    value: String(month + 1),
    label: format.dateTime(Date.UTC(2000, month), { month: 'long', timeZone: 'UTC' }),
  }));
  return (
    <Dialog title={t('settings')} onClose={onClose}>
      <form onSubmit={onSubmitFields(save.mutate)}>
        <Stack>
          <TextInput
            name="name"
            label={t('name')}
            defaultValue={dataset.name}
            required
            data-autofocus
          />
          <Select
            name="timeZone"
            label={t('timeZone')}
            description={t('timeZoneHint')}
            data={[...timeZones]}
            defaultValue={dataset.timeZone}
            searchable
            allowDeselect={false}
          />
          <NativeSelect
            name="fiscalYearStart"
            label={t('fiscalYearStart')}
            data={months}
            defaultValue={dataset.fiscalYearStart}
          />
          <Failure error={save.error} />
          <DialogActions onCancel={onClose}>
            <Button type="submit" loading={save.isPending}>
              {t('save')}
            </Button>
          </DialogActions>
        </Stack>
      </form>
    </Dialog>
  );
}
