'use client';

import { TextInput } from '@mantine/core';
import { useTranslations } from 'next-intl';
import { Notice } from '../ui/notice';
import { AccountForm } from './account-form';
import { AuthCard } from './auth-card';
import { NewPasswordField } from './new-password-field';

/** `token` is null when the link's was not the current one. */
export function Setup({ token }: { token: string | null }) {
  const t = useTranslations('auth');
  return (
    <AuthCard title={t('setup')} lead={t('setupLead')}>
      {token === null ? (
        <Notice tone="caution">{t('staleLink')}</Notice>
      ) : (
        <AccountForm path="/setup" submitLabel={t('createAccount')}>
          <input type="hidden" name="token" value={token} />
          <TextInput name="name" label={t('name')} autoComplete="name" required autoFocus />
          <TextInput
            name="email"
            type="email"
            label={t('email')}
            autoComplete="username"
            required
          />
          <NewPasswordField label={t('password')} />
        </AccountForm>
      )}
    </AuthCard>
  );
}
