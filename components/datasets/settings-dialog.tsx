import { NativeSelect, Select, TextInput } from '@mantine/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useFormatter, useTranslations } from 'next-intl';
import type { DatasetSummary } from '@/lib/dataset';
import { api } from '../api/client';
import { datasetsQuery } from '../api/queries';
import type { Fields } from '../ui/form';
import { FormDialog } from '../ui/form-dialog';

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
    <FormDialog
      title={t('settings')}
      submitLabel={t('save')}
      submission={save}
      onSubmit={save.mutate}
      onClose={onClose}
    >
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
    </FormDialog>
  );
}
