import { Text } from '@mantine/core';
import { useTranslations } from 'next-intl';
import { Fragment } from 'react';
import { type AuditEvent, REFUSALS } from '@/lib/audit';
import classes from './audit.module.css';
import { Outcome, When } from './log';

const isText = (value: unknown) => typeof value === 'string';

function textOf(value: unknown): string {
  if (isText(value)) return value;
  return Array.isArray(value) && value.every(isText) ? value.join('\n') : JSON.stringify(value);
}

/** One line, which opens to the fields under the names that they have in the export. */
export function EventRow({ event }: { event: AuditEvent }) {
  const t = useTranslations('audit');
  const { id, at, status, rows, details, ...fields } = event;
  const { email, role, action, target, question, sql } = fields;
  const subject = [details.as, question ?? sql ?? details.table].filter(isText).join(' · ');
  const facts = [
    ...Object.entries(fields).filter(([, value]) => value),
    ...Object.entries(details),
  ];
  return (
    <details className={classes.entry}>
      <summary className={classes.line}>
        <When at={at} />
        <span>{email ?? (role === null ? 'Askbook' : t('commandLine'))}</span>
        <Text span inherit fw={520} c={REFUSALS.includes(action) ? 'var(--danger)' : undefined}>
          {t(`action.${action === 'sign_in' ? 'sign_in.accept' : action}`)}
        </Text>
        <span>
          <Text span inherit c={subject ? 'dimmed' : undefined} mr={8}>
            {target}
          </Text>
          {subject}
        </span>
        <Outcome status={status} rows={rows} />
      </summary>
      <dl className={classes.facts}>
        {facts.map(([name, value], index) => (
          <Fragment key={index}>
            <dt>{name}</dt>
            <dd>{textOf(value)}</dd>
          </Fragment>
        ))}
      </dl>
    </details>
  );
}
