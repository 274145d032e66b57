import { Text } from '@mantine/core';
import { Braces, Calendar, Clock, Hash, KeyRound, ToggleLeft, Type } from 'lucide-react';
import { useFormatter, useLocale, useTranslations } from 'next-intl';
import type { Column, ColumnProfile, Table } from '@/lib/catalog/types';
import { localize } from '@/lib/language';
import { formatValue } from '@/lib/present/format-value';
import type { Value } from '@/lib/values';
import classes from './column-summary.module.css';

const TYPE_ICONS = {
  integer: Hash,
  decimal: Hash,
  text: Type,
  boolean: ToggleLeft,
  date: Calendar,
  timestamp: Clock,
  other: Braces,
};
const COMMONEST = 3;
const BAR_HEIGHT = 24;

interface ShapeProps {
  column: Column;
  profile: ColumnProfile;
  rows: number;
}

function Distribution({ column, profile: { histogram, min, max, values }, rows }: ShapeProps) {
  const t = useTranslations('dataset');
  const format = useFormatter();
  const language = useLocale();
  const text = (value: Value = null) => formatValue(value, column, language);

  if (histogram) {
    // A day is as much of an instant as fits under the bars.
    const [from, to] = [min, max].map((end) =>
      column.type === 'timestamp' ? text(end).slice(0, 10) : text(end),
    );
    const tallest = Math.max(1, ...histogram);
    const bars = histogram.map((count, bin) => {
      const height = count && Math.max(1, (count / tallest) * BAR_HEIGHT);
      return `M${bin + 0.08} ${BAR_HEIGHT}v${-height}h.84v${height}z`;
    });
    return (
      <>
        <svg
          className={classes.histogram}
          viewBox={`0 0 ${histogram.length} ${BAR_HEIGHT}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={t('histogram', { name: column.name })}
        >
          <path d={bars.join('')} />
        </svg>
        <div className={classes.pair}>
          <span>{from}</span>
          <span>{to}</span>
        </div>
      </>
    );
  }
  return values.slice(0, COMMONEST).map(({ value, count }) => (
    <div
      key={String(value)}
      className={classes.common}
      style={{ backgroundSize: `${(count / rows) * 100}% 100%` }}
    >
      <Text span inherit truncate>
        {text(value)}
      </Text>
      <span>{format.number(count / rows, { style: 'percent', maximumSignificantDigits: 2 })}</span>
    </div>
  ));
}

export function ColumnSummary({ column, table }: { column: Column; table: Table }) {
  const t = useTranslations();
  const language = useLocale();
  const { name, type, role, unit, profile } = column;
  const Icon = table.primaryKey.includes(name) ? KeyRound : TYPE_ICONS[type];
  const rows = table.sample?.rows ?? 0;
  return (
    <div className={classes.column}>
      <div className={classes.name}>
        <Icon size={14} />
        <div>
          <strong>{name}</strong>
          <div>{localize(column.description, language)}</div>
        </div>
      </div>
      <div title={column.nativeType}>
        <div>{[t(`type.${type}`), unit].filter(Boolean).join(' · ')}</div>
        <div>{t(`role.${role}`)}</div>
      </div>
      {profile && (
        <>
          <div>
            <div>{t('dataset.distinct', { count: profile.distinct })}</div>
            {profile.nulls > 0 && (
              <Text inherit c="var(--caution)">
                {t('dataset.missing', { count: profile.nulls })}
              </Text>
            )}
          </div>
          <div>{rows > 0 && <Distribution column={column} profile={profile} rows={rows} />}</div>
        </>
      )}
    </div>
  );
}
