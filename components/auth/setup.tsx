'use client';

import { TextInput } from '@mantine/core';
import { useTranslations } from 'next-intl';
import { MIN_PASSWORD_LENGTH } from '@/lib/account';
import { Notice } from '../ui/notice';
import { AccountForm } from './account-form';
import { AuthCard } from './auth-card';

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
          <TextInput
            name="password"
            type="password"
            label={t('password')}
            placeholder={t('passwordRule', { length: MIN_PASSWORD_LENGTH })}
            minLength={MIN_PASSWORD_LENGTH}
            autoComplete="new-password"
            required
          />
        </AccountForm>
      )}
    </AuthCard>
  );
}
