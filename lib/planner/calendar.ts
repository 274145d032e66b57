export interface Calendar {
  /** `YYYY-MM-DD`. */
  today: string;
  /** The first month of the fiscal year, from 1. */
  fiscalYearStart: number;
}

export type PeriodUnit = 'day' | 'week' | 'month' | 'quarter' | 'half' | 'year';

export type Period =
  /** A fiscal year is named after the calendar year in which it ends. */
  | { kind: 'year'; year: number; fiscal?: boolean }
  /** The whole unit that is `offset` units from the current one. */
  | { kind: 'relative'; unit: PeriodUnit; offset: number; fiscal?: boolean }
  /** `count` units that end today, inclusive. */
  | { kind: 'trailing'; unit: PeriodUnit; count: number }
  /** The `index`th unit of `outer`, from 1. A plan's periods always have their `outer`. */
  | { kind: 'nth'; unit: PeriodUnit; index: number; outer?: Period }
  /** Both ends are included, and either may be open. */
  | { kind: 'span'; from?: Period; to?: Period }
  | { kind: 'before' | 'after'; period: Period }
  | { kind: 'shifted'; period: Period; unit: PeriodUnit; by: number };

/** `end` is the first day after the range. An absent bound is open. */
interface DateRange {
  start?: string;
  end?: string;
}

export const TODAY: Period = { kind: 'relative', unit: 'day', offset: 0 };

const DAY_MS = 86_400_000;
const MONTHS = { month: 1, quarter: 3, half: 6, year: 12 };

export const yearOf = (day: string) => Number(day.slice(0, 4));
export const monthNumber = (day: string) => yearOf(day) * 12 + Number(day.slice(5, 7)) - 1;
export const dayNumber = (day: string) => Date.parse(day) / DAY_MS;

const fromDayNumber = (days: number) => new Date(days * DAY_MS).toISOString().slice(0, 10);
const firstOfMonth = (months: number) =>
  fromDayNumber(Date.UTC(Math.floor(months / 12), months % 12) / DAY_MS);

/** A day that the target month lacks becomes its last. */
export function addUnits(day: string, unit: PeriodUnit, count: number): string {
  if (unit === 'day' || unit === 'week')
    return fromDayNumber(dayNumber(day) + count * (unit === 'week' ? 7 : 1));
  const month = monthNumber(day) + count * MONTHS[unit];
  const wanted = dayNumber(firstOfMonth(month)) + Number(day.slice(8)) - 1;
  return fromDayNumber(Math.min(wanted, dayNumber(firstOfMonth(month + 1)) - 1));
}

export function startOf(day: string, unit: PeriodUnit, yearStart = 1): string {
  if (unit === 'day') return day;
  if (unit === 'week') return addUnits(day, 'day', -((new Date(day).getUTCDay() + 6) % 7));
  const month = monthNumber(day);
  return firstOfMonth(month - ((month - yearStart + 1) % MONTHS[unit]));
}

const whole = (start: string, unit: PeriodUnit) => ({ start, end: addUnits(start, unit, 1) });

export function resolvePeriod(period: Period, calendar: Calendar): DateRange {
  const { today, fiscalYearStart } = calendar;
  const resolve = (inner?: Period) => (inner ? resolvePeriod(inner, calendar) : {});
  switch (period.kind) {
    case 'year': {
      const early = period.fiscal ? (13 - fiscalYearStart) % 12 : 0;
      return whole(firstOfMonth(period.year * 12 - early), 'year');
    }
    case 'relative': {
      const current = startOf(today, period.unit, period.fiscal ? fiscalYearStart : 1);
      return whole(addUnits(current, period.unit, period.offset), period.unit);
    }
    case 'trailing':
      return {
        start: addUnits(addUnits(today, period.unit, -period.count), 'day', 1),
        end: addUnits(today, 'day', 1),
      };
    case 'nth': {
      const first = resolve(period.outer).start ?? startOf(today, 'year');
      // March is March in a fiscal year too, while its quarters count from its own start.
      const steps =
        period.unit === 'month'
          ? (period.index + 11 - (monthNumber(first) % 12)) % 12
          : period.index - 1;
      return whole(addUnits(first, period.unit, steps), period.unit);
    }
    case 'span':
      return { start: resolve(period.from).start, end: resolve(period.to).end };
    case 'before':
      return { end: resolve(period.period).start };
    case 'after':
      return { start: resolve(period.period).end };
    case 'shifted': {
      const { start, end } = resolve(period.period);
      const shift = (day?: string) => day && addUnits(day, period.unit, period.by);
      return { start: shift(start), end: shift(end) };
    }
  }
}

/** The calendar unit that a range is exactly one of. */
export function unitOf({ start, end }: DateRange): PeriodUnit | undefined {
  if (!start) return undefined;
  return (['day', 'week', 'month', 'quarter', 'half', 'year'] as const).find(
    (unit) => startOf(start, unit) === start && addUnits(start, unit, 1) === end,
  );
}

/** Whether a period, such as "March", still lacks its year. */
export function isYearless(period: Period): boolean {
  if (period.kind === 'nth') return !period.outer || isYearless(period.outer);
  if (period.kind === 'span') return [period.from, period.to].some((end) => end && isYearless(end));
  return 'period' in period && isYearless(period.period);
}

/** Puts whatever lacks a year in `year`. */
export function inYear(period: Period, year: Period): Period {
  const place = (inner?: Period) => inner && inYear(inner, year);
  if (period.kind === 'nth') return { ...period, outer: place(period.outer) ?? year };
  if (period.kind === 'span') return { ...period, from: place(period.from), to: place(period.to) };
  return 'period' in period ? { ...period, period: inYear(period.period, year) } : period;
}

/** The year that a period is, or is named within. */
export function yearAround(period: Period | undefined): Period | undefined {
  if (period?.kind === 'nth') return yearAround(period.outer);
  if (period?.kind === 'span') return yearAround(period.from) ?? yearAround(period.to);
  return period && isYear(period) ? period : undefined;
}

export const isYear = (period: Period) =>
  period.kind === 'year' || (period.kind === 'relative' && period.unit === 'year');

export const isOpen = (period: Period) =>
  period.kind === 'before' ||
  period.kind === 'after' ||
  (period.kind === 'span' && !(period.from && period.to));
