import { Text } from '@mantine/core';
import { useTranslations } from 'next-intl';
import type { Answer } from '@/lib/answer';
import classes from './results.module.css';

/** How a question was read, so that the reader can check it before trusting the numbers. */
export function Interpretation({ answer: { status, source, interpretation } }: { answer: Answer }) {
  const t = useTranslations('answer');
  const reading = interpretation ?? (source === 'model' && t('byModel'));
  return (
    <Text size="sm" c="dimmed" py={4} miw={0}>
      {status === 'success' ? reading : t(`status.${status}`)}
    </Text>
  );
}

/** The same reading, part by part. */
export function Chips({ answer: { chips } }: { answer: Answer }) {
  const t = useTranslations('answer');
  if (chips.length === 0) return null;
  return (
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
  );
}
