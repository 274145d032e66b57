'use client';

import { Button, TextInput } from '@mantine/core';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import { AccountForm } from './account-form';
import { AuthCard } from './auth-card';
import { NewPasswordField } from './new-password-field';
import { SingleSignOn, type SingleSignOnProps } from './single-sign-on';

interface Props {
  /** Absent when the link no longer works. */
  link?: { token: string; email: string; name: string; kind: 'invitation' | 'reset' };
  oidc?: SingleSignOnProps;
}

export function SetPassword({ link, oidc }: Props) {
  const t = useTranslations();
  if (!link) {
    return (
      <AuthCard title={t('account.stale.title')} lead={t('account.stale.lead')}>
        <Button component={Link} href="/sign-in" variant="default" fullWidth>
          {t('auth.signIn')}
        </Button>
      </AuthCard>
    );
  }
  const { token, email, name, kind } = link;
  const isInvitation = kind === 'invitation';
  return (
    <AuthCard title={t(`account.${kind}.title`)} lead={t(`account.${kind}.lead`)}>
      {isInvitation && oidc && <SingleSignOn {...oidc} />}
      <AccountForm path="/sign-in/link" submitLabel={t(`account.${kind}.submit`)}>
        <input type="hidden" name="token" value={token} />
        <TextInput
          label={t('auth.email')}
          value={email}
          autoComplete="username"
          variant="filled"
          readOnly
        />
        {isInvitation && (
          <TextInput
            name="name"
            label={t('auth.name')}
            defaultValue={name}
            autoComplete="name"
            required
          />
        )}
        <NewPasswordField label={t(isInvitation ? 'auth.password' : 'account.password.new')} />
      </AccountForm>
    </AuthCard>
  );
}
