import { TextInput } from '@mantine/core';
import { useTranslations } from 'next-intl';
import { MIN_PASSWORD_LENGTH } from '@/lib/account';

export function NewPasswordField({ label }: { label: string }) {
  const t = useTranslations('auth');
  return (
    <TextInput
      name="password"
      type="password"
      label={label}
      placeholder={t('passwordRule', { length: MIN_PASSWORD_LENGTH })}
      minLength={MIN_PASSWORD_LENGTH}
      autoComplete="new-password"
      required
    />
  );
}
