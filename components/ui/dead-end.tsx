'use client';

import { Button, EmptyState } from '@mantine/core';
import { CircleAlert, SearchX } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';

const ICONS = { missing: SearchX, crashed: CircleAlert };

export function DeadEnd({ reason }: { reason: keyof typeof ICONS }) {
  const t = useTranslations('deadEnd');
  const Icon = ICONS[reason];
  return (
    <EmptyState
      mt="22vh"
      px="md"
      variant="light"
      icon={<Icon />}
      title={t(`${reason}.title`)}
      description={t(`${reason}.text`)}
    >
      <EmptyState.Actions>
        {reason === 'crashed' && <Button onClick={() => location.reload()}>{t('reload')}</Button>}
        <Button component={Link} href="/" variant="default">
          {t('home')}
        </Button>
      </EmptyState.Actions>
    </EmptyState>
  );
}
