import type { TimeGrain } from '@/lib/answer';
import {
  type Calendar,
  dayNumber,
  type Period,
  resolvePeriod,
  unitOf,
} from '@/lib/planner/calendar';
import { type ColumnRef, conditionsOf, type Filter, filterName, same } from '@/lib/planner/plan';
import type { Scope } from '@/lib/planner/scope';
import { clausesOfKind, type Request } from './request';

export interface Setting {
  scope: Scope;
  calendar: Calendar;
  /** The time column, when the question needs one. */
  time?: ColumnRef;
}

type PeriodFilter = Extract<Filter, { kind: 'period' }>;

const IN_A_YEAR: Partial<Record<TimeGrain, number>> = { year: 1, quarter: 4, month: 12, week: 52 };
const isPeriod = (filter: Filter): filter is PeriodFilter => filter.kind === 'period';
const isOfTime = (filter: Filter) => conditionsOf(filter).every(({ kind }) => kind === 'period');
const bucketsOf = ({ groups, subjects }: Request) =>
  [...groups, ...subjects].filter((field) => field.kind === 'bucket');

/** A grain that gives a readable number of points. */
function trendGrain({ filters }: Request, { scope, calendar, time }: Setting): TimeGrain {
  const traits = scope.of(time);
  if (traits?.time && traits.time !== 'date') return traits.time;
  const { start, end } =
    filters.filter(isPeriod).map(({ period }) => resolvePeriod(period, calendar))[0] ?? {};
  const { min, max } = traits?.column.profile ?? {};
  const days =
    dayNumber(String(end ?? max).slice(0, 10)) - dayNumber(String(start ?? min).slice(0, 10));
  if (days <= 2 && traits?.column.type === 'timestamp') return 'hour';
  return days <= 62 ? 'day' : days > 366 * 8 ? 'year' : 'month';
}

/** "East and West" and "2024 to 2025" each hold two things to compare. */
function sidesOf(filter: Filter, ends: boolean): Filter[] {
  if (filter.kind === 'values')
    return filter.values.map((value) => ({ ...filter, values: [value] }));
  if (filter.kind === 'any')
    return new Set(filter.filters.map(filterName)).size === 1 ? filter.filters : [];
  if (!ends || filter.kind !== 'period' || filter.period.kind !== 'span') return [];
  const { from, to } = filter.period;
  const isAlike =
    from &&
    to &&
    from.kind !== 'trailing' &&
    (from.kind === to.kind || 'year' in from || 'year' in to) &&
    !same(to, { kind: 'relative', unit: 'day', offset: 0 });
  return isAlike ? [from, to].map((period) => ({ ...filter, period })) : [];
}

function takeSides(request: Request, ends: boolean): Filter[] {
  const { sides, filters } = request;
  if (sides.length > 1) return sides;
  const partner =
    sides[0] && filters.find((filter) => filterName(filter) === filterName(sides[0] ?? filter));
  const paired = filters.filter((filter) =>
    filters.some(
      (other) =>
        other !== filter &&
        filterName(other) === filterName(filter) &&
        filter.kind === other.kind &&
        filter.kind !== 'compare',
    ),
  );
  const listed = filters.find((filter) => sidesOf(filter, ends).length > 1);
  const taken = partner ? [partner] : paired.length > 1 ? paired : listed ? [listed] : [];
  request.filters = filters.filter((filter) => !taken.includes(filter));
  return taken[0] === listed && listed && !partner ? sidesOf(listed, ends) : [...taken, ...sides];
}

/** Values become a row each, as do whole months or years. Other periods become columns. */
function setSideBySide(request: Request, sides: Filter[], { calendar }: Setting): boolean {
  const [first, second] = sides;
  if (!first || !second) return false;
  if (first.kind === 'values' && sides.every((side) => side.kind === 'values')) {
    request.filters.push({ ...first, values: sides.flatMap(({ values }) => values) });
    request.groups.push(first.of);
    return true;
  }
  const units = new Set(
    sides.map((side) =>
      isPeriod(side) ? unitOf(resolvePeriod(side.period, calendar)) : undefined,
    ),
  );
  const [grain] = units;
  if (isPeriod(first) && grain && grain !== 'half' && units.size === 1) {
    request.filters.push({ kind: 'any', filters: sides });
    if (bucketsOf(request).length === 0)
      request.groups.push({ kind: 'bucket', of: first.of, grain });
    return true;
  }
  request.calculation = { kind: 'contrast', from: first, to: second };
  return sides.length === 2;
}

function earlier(
  filter: PeriodFilter,
  yearly: boolean,
  calendar: Calendar,
): PeriodFilter | undefined {
  const { period } = filter;
  const range = resolvePeriod(period, calendar);
  const unit = yearly
    ? 'year'
    : period.kind === 'trailing' || period.kind === 'relative'
      ? period.unit
      : period.kind === 'year'
        ? 'year'
        : unitOf(range);
  const by = !yearly && period.kind === 'trailing' ? -period.count : -1;
  const shifted: Period | undefined =
    unit && range.start && range.end ? { kind: 'shifted', period, unit, by } : undefined;
  return shifted && { ...filter, period: shifted };
}

function setChange(request: Request, setting: Setting): boolean {
  const { cues } = request;
  const { calendar, time } = setting;
  const change =
    cues.has('growth') || cues.has('yearOnYear') || cues.has('periodOnPeriod')
      ? 'growth'
      : 'difference';
  const yearly = cues.has('yearOnYear');
  if (yearly && cues.has('periodOnPeriod')) return false;

  const periods = request.filters.filter(isPeriod);
  const wholeUnit = periods[0] && unitOf(resolvePeriod(periods[0].period, calendar));
  // "Month over month in 2025" goes through the year; "year over year" alone, through all years.
  const implied = yearly
    ? periods.length === 0 && 'year'
    : cues.has('periodOnPeriod') && (periods.length === 0 || wholeUnit === 'year') && 'month';
  if (
    implied &&
    time &&
    request.sides.length === 0 &&
    bucketsOf(request).length === 0 &&
    !request.filters.some(isOfTime) === (periods.length === 0)
  )
    request.groups.push({ kind: 'bucket', of: time, grain: implied });

  const [bucket, ...more] = bucketsOf(request);
  if (bucket) {
    const lag = yearly ? IN_A_YEAR[bucket.grain] : 1;
    request.calculation = lag ? { kind: 'lag', lag, change } : undefined;
    const isPlain = request.filters.filter(isOfTime).every(isPeriod) && request.sides.length === 0;
    return (
      Boolean(lag) && isPlain && more.length === 0 && bucket.grain !== 'hour' && !bucket.fiscal
    );
  }

  let sides = takeSides(request, !yearly);
  if (sides.length === 0 && periods[0] && periods.length === 1) {
    const before = earlier(periods[0], yearly, calendar);
    request.filters = request.filters.filter((filter) => filter !== periods[0]);
    sides = before ? [periods[0], before] : [];
  }
  const [first, second] = sides;
  if (!first || !second || sides.length > 2) return false;
  // Time runs forward whichever period is named first. "A versus B" measures A against B.
  const start = (side: Filter) =>
    isPeriod(side) ? (resolvePeriod(side.period, calendar).start ?? '') : '';
  const [from, to] = start(first) < start(second) ? [first, second] : [second, first];
  request.calculation = { kind: 'contrast', from, to, change };
  return true;
}

/** Which filters mark out the part, when the rest mark out the whole. Undefined when in doubt. */
function partOf(request: Request): Filter[] | undefined {
  const { clauses, filters } = request;
  const said = clausesOfKind(clauses, 'filter').filter(({ filter }) =>
    filters.some((one) => same(one, filter)),
  );
  const candidates = said.filter(({ filter }) => !isOfTime(filter));
  const place = (test: (clause: (typeof clauses)[number]) => boolean) => clauses.findIndex(test);
  const hinge = place((clause) => clause.kind === 'cue' && clause.cue === 'makesUp');
  const cue = place(
    (clause) => clause.kind === 'cue' && (clause.cue === 'share' || clause.cue === 'rate'),
  );
  const grouping = place(({ kind }) => kind === 'groups');
  const isGrouped = request.groups.length + request.subjects.length > 0;
  const filtersOf = (chosen: typeof said) => chosen.map(({ filter }) => filter);

  if (isGrouped) {
    const isScope = (clause: (typeof said)[number]) => {
      const at = clauses.indexOf(clause);
      const opens = at < grouping && !(cue >= 0 && cue < grouping);
      const isOwn = [...request.groups, ...request.subjects].some(
        (field) => 'of' in clause.filter && same(field, clause.filter.of),
      );
      return opens || isOwn || clause.after.includes('within') || (hinge >= 0 && at > hinge);
    };
    return filtersOf(candidates.filter((clause) => !isScope(clause)));
  }
  if (candidates.length === 0) return said.length === 1 ? filtersOf(said) : undefined;
  if (candidates.length === 1) return filtersOf(candidates);
  const before = candidates.filter(
    (clause) => clauses.indexOf(clause) < (hinge >= 0 ? hinge : cue),
  );
  const last = before.at(-1);
  if (last && (before.length === 1 || last.after.includes('link'))) return [last.filter];
  const verb = clauses.findIndex(
    (clause, at) => at > cue + 1 && (clause.after.includes('is') || clause.after.includes('has')),
  );
  const predicated =
    verb < 0
      ? []
      : candidates.filter(
          (clause) =>
            clauses.indexOf(clause) >= verb &&
            !(clauses.indexOf(clause) > verb && clause.after.includes('within')),
        );
  if (before.length === 0 && predicated.length > 0) return filtersOf(predicated);
  const unscoped = candidates.filter(({ after }) => !after.includes('within'));
  return unscoped.length === 1 ? filtersOf(unscoped) : undefined;
}

function setShare(request: Request): boolean {
  if (request.sides.length > 0) return false;
  const part = partOf(request);
  if (!part || (request.cues.has('rate') && part.length === 0)) return false;
  request.filters = request.filters.filter((filter) => !part.some((one) => same(one, filter)));
  request.calculation = { kind: 'share', part };
  return true;
}

/** Works out the trend, comparison, share or growth that the cues ask for. False if it cannot. */
export function setCalculation(request: Request, setting: Setting): boolean {
  const { cues } = request;
  const { time } = setting;
  const isChange = (
    ['growth', 'difference', 'decline', 'yearOnYear', 'periodOnPeriod'] as const
  ).some((cue) => cues.has(cue));
  const isShare = cues.has('share') || cues.has('makesUp') || cues.has('rate');
  if (cues.has('accumulated'))
    cues.add(cues.has('trend') || bucketsOf(request).length > 0 ? 'running' : 'total');
  if ((cues.has('trend') || cues.has('running')) && bucketsOf(request).length === 0) {
    if (!time || (cues.has('running') && !cues.has('trend') && request.groups.length > 0))
      return false;
    request.groups.unshift({ kind: 'bucket', of: time, grain: trendGrain(request, setting) });
  }
  const onlyTrend =
    cues.has('trend') &&
    !cues.has('growth') &&
    !cues.has('yearOnYear') &&
    !cues.has('periodOnPeriod');
  if (isChange && !onlyTrend)
    return (
      !cues.has('running') &&
      (!isShare || !cues.has('makesUp')) &&
      setChange(withGrowth(request, isShare), setting)
    );
  if (isShare) return !cues.has('running') && setShare(request);
  if (cues.has('running')) request.calculation = { kind: 'running' };

  if (request.sides.length === 0 && !cues.has('compare') && !cues.has('separately')) return true;
  const sides = takeSides(request, false);
  return sides.length === 0 || setSideBySide(request, sides, setting);
}

/** "Changed by what percentage" is growth. */
function withGrowth(request: Request, isShare: boolean): Request {
  if (isShare) request.cues.add('growth');
  return request;
}
