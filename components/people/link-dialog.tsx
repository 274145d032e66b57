import { useFormatter, useTranslations } from 'next-intl';
import type { PasswordLink } from '@/lib/people';
import { SecretDialog } from './secret-dialog';

interface Props {
  kind: 'invitation' | 'reset';
  link: PasswordLink;
  onClose: () => void;
}

export function LinkDialog({ kind, link: { email, link, expiresAt }, onClose }: Props) {
  const t = useTranslations('people.link');
  const until = useFormatter().dateTime(new Date(expiresAt), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <SecretDialog
      title={t(kind)}
      lead={t('lead', { email, until })}
      secret={new URL(link, location.origin).href}
      onClose={onClose}
    />
  );
}
