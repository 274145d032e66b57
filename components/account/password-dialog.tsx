import { Text, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { api } from '../api/client';
import { NewPasswordField } from '../auth/new-password-field';
import { useAccount } from '../shell/session';
import type { Fields } from '../ui/form';
import { FormDialog } from '../ui/form-dialog';

export function PasswordDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations('account.password');
  const { email } = useAccount();
  const change = useMutation({
    mutationFn: (fields: Fields) => api('PUT', '/account/password', fields),
    onSuccess() {
      notifications.show({ message: t('changed') });
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('change')}
      submitLabel={t('change')}
      submission={change}
      onSubmit={change.mutate}
      onClose={onClose}
    >
      {/* Tells a password manager which entry to update. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <TextInput
        name="current"
        type="password"
        label={t('current')}
        autoComplete="current-password"
        required
        data-autofocus
      />
      <NewPasswordField label={t('new')} />
      <Text size="xs" c="dimmed">
        {t('hint')}
      </Text>
    </FormDialog>
  );
}
