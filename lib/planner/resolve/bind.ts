import {
  type Calendar,
  inYear,
  isYear,
  isYearless,
  type Period,
  resolvePeriod,
  startOf,
  yearAround,
  yearOf,
} from '@/lib/planner/calendar';
import type { Placed } from '@/lib/planner/parse/parse';
import { lacksMonth } from '@/lib/planner/parse/periods';
import {
  ANY_NUMBER,
  ANY_TIME,
  type ColumnRef,
  conditionsOf,
  type Expression,
  type Filter,
  negate,
  type QueryPlan,
  same,
  unique,
} from '@/lib/planner/plan';
import type { Scope } from '@/lib/planner/scope';
import type { Traits } from '@/lib/planner/traits';
import { clausesOfKind } from './request';

const MAX_CHOICES = 4;

type Node = Expression | Filter;

/** Rebuilds plain data, inner parts first. */
export function rewrite<Data>(data: Data, change: (node: Node) => Node): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map((item) => rewrite(item, change)) as Data;
  const copy = Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, rewrite(value, change)]),
  );
  return ('kind' in copy ? change(copy as Node) : copy) as Data;
}

export function nodesIn(data: unknown): Node[] {
  if (typeof data !== 'object' || data === null) return [];
  const inner = Object.values(data).flatMap(nodesIn);
  return 'kind' in data ? [data as Node, ...inner] : inner;
}

const isRef = (node: Node, ref: ColumnRef) => node.kind === 'column' && node.column === ref.column;
const timesIn = (data: unknown, scope: Scope) =>
  unique(
    nodesIn(data).filter(
      (node): node is ColumnRef => node.kind === 'column' && Boolean(scope.of(node)?.time),
    ),
  );

function timeChoices(clauses: Placed[], scope: Scope, previous?: QueryPlan): ColumnRef[] {
  const said = timesIn(clauses, scope);
  const used = timesIn(
    [
      previous?.filters,
      previous?.fields.filter(({ kind }) => kind !== 'column'),
      previous?.calculation,
    ],
    scope,
  );
  const isPeriodOnly =
    said.length > 0 &&
    clausesOfKind(clauses, 'filter').some(({ filter }) =>
      conditionsOf(filter).some(({ kind, of }) => kind !== 'period' && same(of, said[0])),
    );
  if (said.length > 0 && !isPeriodOnly) return said;
  return used.length > 0 ? used : scope.traits.usualTimes.map(({ ref }) => ref);
}

/** "Over 50" is about the main measure, or else any column that has numbers on both sides of 50. */
function numberChoices(clauses: Placed[], scope: Scope, previous?: QueryPlan): ColumnRef[] {
  const said = clausesOfKind(clauses, 'mention').flatMap(({ of }) =>
    of.kind === 'column' && scope.isQuantity(of) ? of : [],
  );
  if (said.length > 0) return said;
  const filtered =
    previous?.filters.flatMap((filter) =>
      filter.kind === 'compare' && filter.of.kind === 'column' ? filter.of : [],
    ) ?? [];
  if (filtered.length > 0) return filtered;
  const main = scope.mainMeasure();
  if (main) return [main.ref];
  const numbers = nodesIn(clauses).flatMap((node) =>
    (node.kind === 'compare' || node.kind === 'range') && same(node.of, ANY_NUMBER)
      ? Number(node.to)
      : [],
  );
  const holds = ({ column: { profile } }: Traits) =>
    numbers.every((number) => Number(profile?.min) <= number && number <= Number(profile?.max));
  return scope.traits.measures.filter(holds).map(({ ref }) => ref);
}

/** "March" is the latest March that has begun, of those that the data reaches. */
function latestYear(period: Period, traits: Traits | undefined, calendar: Calendar): Period {
  const last = String(traits?.column.profile?.max ?? calendar.today);
  const [limit = last] = [last, calendar.today].sort();
  const offset = yearOf(limit) - yearOf(calendar.today);
  const year = (back: number): Period => ({
    kind: 'relative',
    unit: 'year',
    offset: offset - back,
  });
  const { start, end } = resolvePeriod(inYear(period, year(0)), calendar);
  return year((start ?? end ?? limit) > limit ? 1 : 0);
}

/** "In 2025, sales for March" has one period, and a follow-up's month is of the year before it. */
function withYears(
  clauses: Placed[],
  scope: Scope,
  calendar: Calendar,
  previous?: QueryPlan,
): Placed[] {
  const periods = (data: unknown) =>
    nodesIn(data).flatMap((node) => (node.kind === 'period' ? node.period : []));
  if (!periods(clauses).some(isYearless)) return clauses;
  const stated = clausesOfKind(clauses, 'filter').find(
    ({ filter }) => filter.kind === 'period' && isYear(filter.period),
  );
  const [year] = periods([stated, previous?.filters]).flatMap((period) => yearAround(period) ?? []);
  return rewrite(
    clauses.filter((clause) => clause !== stated),
    (node) =>
      node.kind === 'period'
        ? {
            ...node,
            period: inYear(
              node.period,
              year ?? latestYear(node.period, scope.of(node.of), calendar),
            ),
          }
        : node,
  );
}

function isRealDay(period: Period | undefined, calendar: Calendar): boolean {
  if (period?.kind === 'span')
    return isRealDay(period.from, calendar) && isRealDay(period.to, calendar);
  if (period && 'period' in period) return isRealDay(period.period, calendar);
  return (
    period?.kind !== 'nth' ||
    period.unit !== 'day' ||
    Number(resolvePeriod(period, calendar).start?.slice(8)) === period.index
  );
}

/** A column of years cannot tell months apart, and one of dates cannot tell hours. */
export function fitsItsColumn(node: Node, scope: Scope, calendar: Calendar): boolean {
  if (node.kind !== 'period' && node.kind !== 'bucket' && node.kind !== 'part') return true;
  const traits = scope.of(node.of);
  if (!traits?.time) return false;
  if (node.kind !== 'period') {
    const unit = node.kind === 'bucket' ? node.grain : node.part;
    if (traits.time !== 'date')
      return node.kind === 'bucket' && !node.fiscal && (unit === 'year' || unit === traits.time);
    return unit !== 'hour' || traits.column.type === 'timestamp';
  }
  if (lacksMonth(node.period) || !isRealDay(node.period, calendar)) return false;
  const { start, end } = resolvePeriod(node.period, calendar);
  const unit = traits.time === 'date' ? 'day' : traits.time;
  const isSound = (day?: string) => !day || (/^\d{4}-/.test(day) && startOf(day, unit) === day);
  return isSound(start) && isSound(end) && !(start && end && start >= end);
}

/** In "hires by month" and "shipped in May", the word for the column has done its work. */
function withoutSpentMentions(
  clauses: Placed[],
  time: ColumnRef | undefined,
  scope: Scope,
): Placed[] {
  const isAggregating = clauses.some(
    (clause) =>
      ['measures', 'groups'].includes(clause.kind) ||
      (clause.kind === 'cue' && ['howMany', 'trend'].includes(clause.cue)),
  );
  return clauses.flatMap((clause): Placed | Placed[] => {
    if (
      clause.kind !== 'mention' ||
      scope.of(clause.of)?.time !== 'date' ||
      clause.of.kind !== 'column'
    )
      return clause;
    const isListed =
      clause.after.includes('and') ||
      !clauses.some(
        (other) =>
          other !== clause &&
          other.kind !== 'cue' &&
          other.kind !== 'entity' &&
          nodesIn(other).some((node) => same(node, clause.of)),
      );
    if (same(clause.of, time) && (isAggregating || !isListed))
      return { kind: 'entity', generic: true, after: clause.after };
    if (
      !isAggregating ||
      !clauses.some((other) => other.kind === 'measures' || other.kind === 'cue') ||
      scope.of(clause.of)?.column.profile?.nulls === 0
    )
      return clause;
    return {
      kind: 'filter',
      filter: negate({ kind: 'missing', of: clause.of }),
      after: clause.after,
    };
  });
}

/** Puts a real column wherever the grammar left one open. Several results are a real doubt. */
export function bind(clauses: Placed[], scope: Scope, calendar: Calendar, previous?: QueryPlan) {
  const nodes = nodesIn(clauses);
  const overTime = clausesOfKind(clauses, 'cue').some(({ cue }) =>
    ['trend', 'yearOnYear', 'periodOnPeriod', 'running', 'accumulated'].includes(cue),
  );
  const needsTime = overTime || nodes.some((node) => isRef(node, ANY_TIME));
  const times =
    needsTime && scope.traits.times.length > 0
      ? timeChoices(clauses, scope, previous)
      : [undefined];
  const numbers = nodes.some((node) => isRef(node, ANY_NUMBER))
    ? numberChoices(clauses, scope, previous)
    : [undefined];
  return times.slice(0, MAX_CHOICES).flatMap((time) =>
    numbers.slice(0, MAX_CHOICES).map((number) => {
      const bound =
        !time && !number
          ? clauses
          : rewrite(
              clauses,
              (node) =>
                (isRef(node, ANY_TIME) && time) || (isRef(node, ANY_NUMBER) && number) || node,
            );
      const spent = clausesOfKind(clauses, 'mention').some(({ of }) => same(of, ANY_TIME))
        ? bound
        : withoutSpentMentions(bound, time, scope);
      return { time, clauses: withYears(spent, scope, calendar, previous) };
    }),
  );
}
