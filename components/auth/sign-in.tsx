'use client';

import { TextInput } from '@mantine/core';
import { useTranslations } from 'next-intl';
import { Notice } from '../ui/notice';
import { AccountForm } from './account-form';
import { AuthCard } from './auth-card';
import { SingleSignOn, type SingleSignOnProps } from './single-sign-on';

export function SignIn({ awaitsSetup, oidc }: { awaitsSetup: boolean; oidc?: SingleSignOnProps }) {
  const t = useTranslations('auth');
  return (
    <AuthCard title={t('signIn')} lead={t('signInLead')}>
      {oidc && !awaitsSetup && <SingleSignOn {...oidc} />}
      {awaitsSetup ? (
        <Notice tone="info">{t('awaitsSetup')}</Notice>
      ) : (
        <AccountForm path="/sign-in" submitLabel={t('signIn')}>
          <TextInput
            name="email"
            type="email"
            label={t('email')}
            autoComplete="username"
            required
            autoFocus
          />
          <TextInput
            name="password"
            type="password"
            label={t('password')}
            autoComplete="current-password"
            required
          />
        </AccountForm>
      )}
    </AuthCard>
  );
}
