import type { TimeGrain } from '@/lib/answer';
import { addUnits, dayNumber, monthNumber, resolvePeriod, startOf } from '@/lib/planner/calendar';
import { type Expression, type QueryPlan, same } from '@/lib/planner/plan';
import type { SqlWriter } from './compile-expressions';

/**
 * Compares a bucket with the one at a fixed distance, not with the row before it, which is another
 * month when one has no rows. Buckets are numbered in days or months to measure that distance.
 */
export interface Timeline {
  bucket: Expression;
  /** The number of a bucket, as an aggregate of its rows. */
  position: string;
  distance: number;
  /** The filters, reaching back for the first bucket's earlier figure. */
  where: string[];
  /** The number of the first bucket that was asked for. */
  first?: number;
}

const STEPS: Record<TimeGrain, number> = {
  hour: 1,
  day: 1,
  week: 7,
  month: 1,
  quarter: 3,
  year: 12,
};

const numeric = (digits: string) => `CAST(${digits} AS DECIMAL(9, 0))`;

function positionOf(
  { of, grain }: Extract<Expression, { kind: 'bucket' }>,
  writer: SqlWriter,
): string {
  const { dialect, scope } = writer;
  const time = writer.expression(of);
  if (grain === 'day' || grain === 'week') return dialect.dayNumber(dialect.bucket[grain](time));
  const stored = scope.of(of)?.time;
  if (stored !== 'date') {
    const digits = (from: number, count: number) => numeric(`SUBSTR(${time}, ${from}, ${count})`);
    const months = `${stored === 'year' ? numeric(time) : digits(1, 4)} * 12`;
    return grain === 'year' ? months : `${months} + ${digits(6, 2)} - 1`;
  }
  const year = `${dialect.datePart(time, 'year')} * 12`;
  return grain === 'year'
    ? year
    : `${year} + (${dialect.datePart(time, grain === 'month' ? 'month' : 'quarter')} - 1) * ${STEPS[grain]}`;
}

export function timelineOf(plan: QueryPlan, writer: SqlWriter): Timeline | undefined {
  const bucket = plan.fields.find((field) => field.kind === 'bucket');
  if (plan.calculation?.kind !== 'lag' || !bucket || bucket.grain === 'hour') return undefined;
  const { lag } = plan.calculation;
  const { grain } = bucket;
  const firsts: number[] = [];
  const where = plan.filters.map((filter) => {
    const { start, end } =
      filter.kind === 'period' && same(filter.of, bucket.of)
        ? resolvePeriod(filter.period, plan.calendar)
        : {};
    if (!start) return writer.conditions.of(filter);
    const first = startOf(start, grain);
    firsts.push(grain === 'day' || grain === 'week' ? dayNumber(first) : monthNumber(first));
    return writer.conditions.between(bucket.of, addUnits(first, grain, -lag), end);
  });
  const first = firsts.length > 0 ? Math.max(...firsts) : undefined;
  return {
    bucket,
    position: `MIN(${positionOf(bucket, writer)})`,
    distance: lag * STEPS[grain],
    where,
    first,
  };
}
