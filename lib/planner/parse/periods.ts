import {
  inYear,
  isYear,
  isYearless,
  type Period,
  type PeriodUnit,
  TODAY,
  yearAround,
} from '@/lib/planner/calendar';
import type { Edge, Meanings, Quantity } from '@/lib/planner/meanings';
import { rule } from './rule';

const PLACES: Partial<Record<PeriodUnit | 'hour', number>> = {
  day: 31,
  month: 12,
  quarter: 4,
  half: 2,
};
const MAX_UNITS = 5_000;

export const looksLikeYear = ({ text, unit, money, percent }: Quantity) =>
  /^(19\d\d|20\d\d)$/.test(text) && !unit && !money && !percent;

const isCount = ({ value }: Quantity) => Number.isInteger(value) && value > 0 && value <= MAX_UNITS;

/** Two digits are a year of this century, where a word says that they are a year. */
function yearOf(number: Quantity, fiscal?: boolean): Period | false {
  const year = /^[1-3]\d$/.test(number.text)
    ? 2000 + number.value
    : /^[12]\d{3}$/.test(number.text) && number.value;
  return year !== false && { kind: 'year', year, fiscal };
}

function nthOf(unit: PeriodUnit | 'hour', index: number): Period | false {
  const fits = Number.isInteger(index) && index >= 1 && index <= (PLACES[unit] ?? 0);
  return fits && unit !== 'hour' && { kind: 'nth', unit, index };
}

function within(inner: Period, outer: Period): Period | false {
  if (!isYearless(inner)) return false;
  if (inner.kind === 'nth' && inner.unit === 'day' && !inner.outer)
    return (
      'unit' in outer && outer.kind !== 'trailing' && outer.unit === 'month' && { ...inner, outer }
    );
  return (
    isYear(outer) &&
    !lacksMonth(inner) &&
    (inner.kind !== 'span' || Boolean(inner.from)) &&
    inYear(inner, outer)
  );
}

export function lacksMonth(period: Period | undefined): boolean {
  if (period?.kind === 'span') return lacksMonth(period.from) || lacksMonth(period.to);
  if (period && 'period' in period) return lacksMonth(period.period);
  return period?.kind === 'nth' && period.unit === 'day' && !period.outer;
}

/** One end lends the other what it lacks: "March to May 2026", 3月1日到15日. */
function spanOf(from: Period, to: Period): Period | false {
  if ([from, to].some(({ kind }) => ['span', 'before', 'after'].includes(kind))) return false;
  const last = lacksMonth(to) && from.kind === 'nth' && from.outer ? within(to, from.outer) : to;
  const span: Period | false = last && { kind: 'span', from, to: last };
  const year = span && yearAround(span);
  return span && year ? inYear(span, year) : span;
}

function edgeOf(edge: Edge, period: Period): Period | false {
  if (period.kind === 'before' || period.kind === 'after') return false;
  if (edge === 'since') return { kind: 'span', from: period };
  return edge === 'until' ? { kind: 'span', to: period } : { kind: edge, period };
}

const trailing = ({ unit }: Meanings['unit'], count: number): Period | false =>
  unit !== 'hour' && { kind: 'trailing', unit, count };

const relative = ({ unit, fiscal }: Meanings['unit'], offset: number): Period | false =>
  unit !== 'hour' && { kind: 'relative', unit, offset, fiscal };

export const PERIOD_RULES = [
  rule(
    'unit',
    ['fiscal', 'unit'],
    ([, { unit }]) => (unit === 'year' || unit === 'quarter') && { unit, fiscal: true },
  ),

  rule('period', ['number'], ([number]) => looksLikeYear(number) && yearOf(number), 0.15),
  rule(
    'period',
    ['number', '+unit'],
    ([number, { unit, fiscal }]) =>
      unit === 'year' && looksLikeYear(number) && yearOf(number, fiscal),
  ),
  rule(
    'period',
    ['unit', 'is?', 'number'],
    ([{ unit, fiscal }, , number]) =>
      unit === 'year' && (fiscal || looksLikeYear(number)) && yearOf(number, fiscal),
  ),
  rule('period', ['fiscal', 'number'], ([, number]) => yearOf(number, true)),

  // "The last day" is not yesterday, nor "next day" tomorrow.
  rule(
    'period',
    ['offset', 'unit'],
    ([offset, unit]) => (offset === 0 || unit.unit !== 'day') && relative(unit, offset),
  ),
  rule('period', ['offset', 'number', 'unit'], ([offset, number, { unit }]) => {
    const days = number.value * ((unit === 'day' && 1) || (unit === 'week' && 7) || 0);
    const last = offset === 1 && days > 0 && isCount(number) && relative({ unit: 'day' }, days - 1);
    return last && spanOf(TODAY, last);
  }),
  rule(
    'period',
    ['number', 'unit', 'ago'],
    ([number, unit]) => isCount(number) && !looksLikeYear(number) && relative(unit, -number.value),
  ),
  rule(
    'period',
    ['trailing', 'number', 'unit'],
    ([, number, unit]) => isCount(number) && trailing(unit, number.value),
  ),
  rule('period', ['past', 'unit'], ([, unit]) => trailing(unit, 1)),
  rule(
    'period',
    ['over', 'period'],
    ([, period]) => (period.kind === 'trailing' || period.kind === 'relative') && period,
  ),

  rule('period', ['nthBefore', '+number'], ([unit, { value }]) => nthOf(unit, value)),
  rule('period', ['number', '+nthAfter'], ([{ value }, unit]) => nthOf(unit, value)),
  rule(
    'period',
    ['ordinal', 'unit'],
    ([index, { unit }]) => (unit === 'quarter' || unit === 'half') && nthOf(unit, index),
  ),
  rule(
    'period',
    ['period', '+number'],
    ([month, { value, text }]) => text.length < 3 && dayIn(month, value),
  ),
  rule(
    'period',
    ['number', '+period'],
    ([{ value, text }, month]) => /^\d\d?$/.test(text) && dayIn(month, value),
    0.1,
  ),
  rule('period', ['period', 'ordinal'], ([month, day]) => dayIn(month, day)),
  rule('period', ['ordinal', 'of?', 'period'], ([day, , month]) => dayIn(month, day)),
  rule('period', ['period', 'period'], ([outer, inner]) => within(inner, outer)),
  rule('period', ['period', 'of?', 'period'], ([inner, , outer]) => within(inner, outer)),
  rule(
    'period',
    ['period', 'and', 'period'],
    ([day, , year]) => day.kind === 'nth' && day.unit === 'day' && within(day, year),
    -0.3,
  ),

  rule('period', ['period', 'to', 'period'], ([from, , to]) => spanOf(from, to)),
  rule('period', ['between', 'period', 'and', 'period'], ([, from, , to]) => spanOf(from, to)),
  rule('period', ['number', 'to', 'period'], ([{ value }, , to]) => {
    const from = to.kind === 'nth' && !to.outer && nthOf(to.unit, value);
    return from && spanOf(from, to);
  }),
  rule(
    'period',
    ['period', 'edge', 'period'],
    ([from, edge, to]) => edge === 'until' && spanOf(from, to),
    -0.3,
  ),
  rule('period', ['period', 'opening', 'number', 'unit'], ([year, , { value }, { unit }]) =>
    openingOf(year, unit, value),
  ),
  rule(
    'period',
    ['opening', 'number', 'unit', 'of?', 'period'],
    ([, { value }, { unit }, , year]) => openingOf(year, unit, value),
  ),
  rule('period', ['period', 'toDate'], ([from]) => spanOf(from, TODAY)),
  rule(
    'period',
    ['toDate', 'period'],
    ([, from]) => from.kind === 'relative' && from.offset === 0 && spanOf(from, TODAY),
  ),
  rule(
    'period',
    ['fiscal', 'period'],
    ([, period]) =>
      period.kind === 'span' &&
      period.from?.kind === 'relative' && { ...period, from: { ...period.from, fiscal: true } },
  ),
  rule('period', ['edge', 'period'], ([edge, period]) => edgeOf(edge, period)),
  rule(
    'period',
    ['edge', 'period', 'edgeAfter'],
    ([edge, period, again]) => edge === again && edgeOf(edge, period),
  ),
  rule('period', ['period', 'edgeAfter'], ([period, edge]) => edgeOf(edge, period), 0.1),
];

function dayIn(month: Period, index: number): Period | false {
  const day = month.kind === 'nth' && month.unit === 'month' && nthOf('day', index);
  return day && within(day, month);
}

/** "The first three months of 2026". */
function openingOf(year: Period, unit: PeriodUnit | 'hour', count: number): Period | false {
  const [from, to] = [nthOf(unit, 1), nthOf(unit, count)];
  return from && to && within({ kind: 'span', from, to }, year);
}
