import { useTranslations } from 'next-intl';
import type { TraceEvent } from '@/lib/trace';
import classes from './timeline.module.css';

function useStageSummary() {
  const t = useTranslations('timeline');
  return ({ stage, detail, error }: TraceEvent): string | undefined => {
    if (!detail) return error;
    switch (stage) {
      case 'route':
        return t(detail.input === 'sql' ? 'routedSql' : 'routedQuestion');
      case 'ground':
        return t('grounded', { tables: detail.tables, columns: detail.columns });
      case 'generate':
        return detail.sql
          ? t(`wroteSql.${detail.generator}`)
          : t('declined', { reason: detail.declined ?? '' });
      case 'gate':
        return t('admitted', { count: detail.tables.length, tables: detail.tables.join(', ') });
      case 'execute':
        return t('executed', { engine: detail.engine, rows: detail.rows });
      case 'check':
        return t('checked', { count: detail.warnings.length });
      case 'repair':
        return t('repaired', { attempt: detail.attempt });
      case 'present':
        return t(detail.chart ? 'presentedChart' : 'presentedTable');
    }
  };
}

/** Each stage of an answer, with a bar for when it ran. */
export function Timeline({ trace }: { trace: TraceEvent[] }) {
  const t = useTranslations();
  const summaryOf = useStageSummary();
  const end = Math.max(1, ...trace.map((event) => event.at_ms + event.elapsed_ms));
  const share = (ms: number) => `${(ms / end) * 100}%`;
  return (
    <ol className={classes.timeline} aria-label={t('cell.timeline')}>
      {trace.map((event) => (
        <li key={`${event.stage}:${event.at_ms}`} data-failed={event.error ? true : undefined}>
          <strong>{t(`timeline.stage.${event.stage}`)}</strong>
          <span className={classes.summary}>{summaryOf(event)}</span>
          <span className={classes.track}>
            <span style={{ marginLeft: share(event.at_ms), width: share(event.elapsed_ms) }} />
          </span>
          <span className={classes.time}>
            {t('answer.milliseconds', { ms: Number(event.elapsed_ms.toFixed(1)) })}
          </span>
        </li>
      ))}
    </ol>
  );
}
