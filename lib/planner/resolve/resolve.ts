import { type Calendar, resolvePeriod } from '@/lib/planner/calendar';
import type { Placed } from '@/lib/planner/parse/parse';
import {
  conditionsOf,
  type Filter,
  filterName,
  isAggregated,
  type QueryPlan,
  same,
  unique,
} from '@/lib/planner/plan';
import type { Scope } from '@/lib/planner/scope';
import type { Traits } from '@/lib/planner/traits';
import { bind, fitsItsColumn, nodesIn, rewrite } from './bind';
import { setCalculation } from './calculation';
import { inherit, isFragment } from './follow-up';
import { gather } from './request';
import { shape } from './shape';

/**
 * `fragment`: the clauses continue a question, and there is none on this table to continue.
 * `nested`: they were understood, but no plan can answer them.
 */
export type Resolution = QueryPlan[] | 'fragment' | 'nested';

/** Two values of one column, or two periods that do not meet, were not meant to hold at once. */
function contradicts({ filters, calendar }: QueryPlan): boolean {
  const values = filters.filter(({ kind }) => kind === 'values').map(filterName);
  const periods = filters.filter((filter) => filter.kind === 'period');
  const apart = periods.some((one) =>
    periods.some((other) => {
      const [{ end }, { start }] = [
        resolvePeriod(one.period, calendar),
        resolvePeriod(other.period, calendar),
      ];
      return same(one.of, other.of) && end && start && end <= start;
    }),
  );
  return apart || new Set(values).size < values.length;
}

/** Whether a filter asks for what no single row can show: "never bought X", "bought X and Y". */
function spansRows(filter: Filter, field: Traits): boolean {
  const conditions = conditionsOf(filter);
  if (conditions.every(({ of }) => same(of, field.ref))) return false;
  if (filter.kind === 'values')
    return (
      Boolean(filter.conjoined) && (field.names === 'person' || field.column.role === 'identifier')
    );
  return (filter.kind === 'not') !== conditions.some(({ kind }) => kind === 'missing');
}

/** These questions need a subquery. Answering them row by row would look right, and be wrong. */
function needsNesting(
  { shape: rows, fields, measures, filters }: QueryPlan,
  scope: Scope,
): boolean {
  const counted = measures.flatMap((measure) =>
    measure.kind === 'aggregate' && measure.fn === 'distinct' ? (measure.of ?? []) : [],
  );
  const listed = (rows === 'groups' && measures.length === 0 ? fields : counted).filter(
    (field) => !scope.identifies(field),
  );
  // "Above average", said of groups, may mean each group's average or the average of the groups.
  const isAgainstAverage = filters
    .flatMap(conditionsOf)
    .some((one) => one.kind === 'compare' && typeof one.to === 'object' && isAggregated(one.to));
  if (isAgainstAverage && rows === 'groups' && fields.length + counted.length > 0) return true;
  return listed
    .flatMap((field) => scope.of(field) ?? [])
    .some((field) => filters.some((filter) => spansRows(filter, field)));
}

function calculationFits(
  { calculation, shape: rows, fields, measures, having, limit, counted }: QueryPlan,
  scope: Scope,
): boolean {
  if (!calculation) return true;
  if (rows === 'records' || measures.length === 0 || counted) return false;
  const addsUp = measures.every((measure) => scope.isAdditive(measure));
  const buckets = fields.filter(({ kind }) => kind === 'bucket');
  switch (calculation.kind) {
    case 'share':
      if (calculation.part.length === 0)
        return addsUp && fields.length === 1 && having.length === 0;
      return measures.every(
        (measure) =>
          scope.isAdditive(measure) || (measure.kind === 'aggregate' && measure.fn === 'distinct'),
      );
    case 'contrast':
      return (
        having.length === 0 &&
        (!limit || Boolean(calculation.change)) &&
        !(calculation.to.kind === 'period' && buckets.length > 0)
      );
    case 'lag':
      return (
        buckets.length === 1 &&
        having.length === 0 &&
        scope.of(buckets[0]?.kind === 'bucket' ? buckets[0].of : undefined)?.time !== undefined
      );
    case 'running':
      return addsUp && buckets.length === 1 && having.length === 0 && !limit;
  }
}

function isSound(plan: QueryPlan, scope: Scope): boolean {
  const { fields, measures, having, order } = plan;
  const nodes = nodesIn(plan);
  const isOrdered =
    !order ||
    order.by === 'calculation' ||
    [...fields, ...measures].some((one) => same(one, order.by));
  return (
    fields.length + measures.length > 0 &&
    isOrdered &&
    !fields.some(isAggregated) &&
    (having.length === 0 || (plan.shape === 'groups' && fields.length > 0)) &&
    nodes.every(
      (node) =>
        (node.kind !== 'column' || scope.of(node)) &&
        (node.kind !== 'aggregate' || node.fn === 'count' || node.of),
    ) &&
    nodes.every((node) => fitsItsColumn(node, scope, plan.calendar)) &&
    !contradicts(plan) &&
    calculationFits(plan, scope)
  );
}

/** Grouping by a timestamp means by its day; by a column of years, by those years. */
function withBuckets(plan: QueryPlan, scope: Scope): QueryPlan {
  if (plan.shape === 'records') return plan;
  const bucketed = (field: QueryPlan['fields'][number]) => {
    const time = scope.of(field)?.time;
    return time && field.kind === 'column'
      ? ({ kind: 'bucket', of: field, grain: time === 'date' ? 'day' : time } as const)
      : field;
  };
  const { fields, order, limit } = plan;
  return {
    ...plan,
    fields: unique(fields.map(bucketed)),
    order: order && order.by !== 'calculation' ? { ...order, by: bucketed(order.by) } : order,
    limit: limit && { ...limit, per: limit.per.map(bucketed) },
  };
}

/** The plans that one sequence of clauses can mean: none, one, or several that are as likely. */
export function resolve(
  clauses: Placed[],
  scope: Scope,
  calendar: Calendar,
  last?: QueryPlan,
): Resolution {
  const said = gather(clauses, scope);
  if (!said) return [];
  const continues = isFragment(said, scope);
  if (continues && last?.table !== scope.table.name) return 'fragment';
  const previous = continues ? last : undefined;

  const plans = bind(clauses, scope, calendar, previous).flatMap(({ clauses: bound, time }) => {
    const request = gather(bound, scope);
    if (!request || (previous && !inherit(request, previous, scope))) return [];
    if (!setCalculation(request, { scope, calendar, time })) return [];
    return shape(request, scope).map((outline) => {
      const { filters, having, calculation, inherited } = request;
      return withBuckets(
        { table: scope.table.name, ...outline, filters, having, calculation, calendar, inherited },
        scope,
      );
    });
  });
  if (plans.some((plan) => needsNesting(plan, scope))) return 'nested';
  return plans.map(tidied).filter((plan) => isSound(plan, scope));
}

/** Drops what made a difference only while resolving. A fiscal year from January is the calendar's. */
function tidied(plan: QueryPlan): QueryPlan {
  return rewrite(plan, (node) => {
    if (node.kind === 'values') return { ...node, conjoined: undefined };
    return node.kind === 'bucket' && plan.calendar.fiscalYearStart === 1
      ? { ...node, fiscal: undefined }
      : node;
  });
}
