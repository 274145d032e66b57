import { notifications } from '@mantine/notifications';
import { useTranslations } from 'next-intl';
import { ApiError } from './client';

export function useFailureText() {
  const t = useTranslations('common');
  return (error: unknown) => (error instanceof ApiError ? error.message : t('unreachable'));
}

/** For an action that has no place of its own to show a failure. */
export function useFailureToast() {
  const textOf = useFailureText();
  return (error: unknown) => void notifications.show({ color: 'red', message: textOf(error) });
}
