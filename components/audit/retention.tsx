import { Button, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { CalendarClock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { MAX_RETENTION_DAYS, type Retention } from '@/lib/audit';
import { api } from '../api/client';
import { get } from '../api/queries';
import { FormDialog } from '../ui/form-dialog';
import { Notice } from '../ui/notice';

const PATH = '/audit/retention';

export function RetentionButton() {
  const t = useTranslations('audit.retention');
  const queryClient = useQueryClient();
  const current = useQuery(get<Retention>(PATH, '/audit', 'retention')).data;
  const [isOpen, dialog] = useDisclosure();
  const saving = useMutation({
    mutationFn: (retention: Retention) => api('PUT', PATH, retention),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['/audit'] }).then(dialog.close),
  });
  if (!current) return null;
  return (
    <>
      <Button
        size="xs"
        variant="default"
        leftSection={<CalendarClock size={14} />}
        onClick={dialog.open}
      >
        {current.days === null ? t('forEver') : t('forDays', { days: current.days })}
      </Button>
      {isOpen && (
        <FormDialog
          title={t('title')}
          submitLabel={t('save')}
          submission={saving}
          onSubmit={({ days }) => saving.mutate({ days: days ? Number(days) : null })}
          onClose={dialog.close}
        >
          <TextInput
            data-autofocus
            name="days"
            type="number"
            min={1}
            max={MAX_RETENTION_DAYS}
            label={t('days')}
            description={t('daysHint')}
            defaultValue={current.days ?? ''}
          />
          <Notice tone="caution">{t('consequence')}</Notice>
        </FormDialog>
      )}
    </>
  );
}
