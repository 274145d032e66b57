import { Stack, Text } from '@mantine/core';
import { useTranslations } from 'next-intl';
import type { Answer } from '@/lib/answer';
import classes from './results.module.css';

/** How a question was read, so that the reader can check it before trusting the numbers. */
export function Reading({ answer: { status, source, interpretation, chips } }: { answer: Answer }) {
  const t = useTranslations('answer');
  const isUnexplained = status === 'success' && !interpretation;
  return (
    <Stack gap={6} py={4} miw={0}>
      <Text size="sm" c="dimmed">
        {status === 'success' ? interpretation : t(`status.${status}`)}
        {isUnexplained && source === 'model' && t('byModel')}
      </Text>
      {chips.length > 0 && (
        <ul className={classes.chips} aria-label={t('reading')}>
          {chips.map(({ kind, text, inherited }) => (
            <li
              key={`${kind}:${text}`}
              className={classes.chip}
              data-inherited={inherited || undefined}
            >
              <span>{t(`chip.${kind}`)}</span>
              {text}
              {inherited && <span>{t('inherited')}</span>}
            </li>
          ))}
        </ul>
      )}
    </Stack>
  );
}
