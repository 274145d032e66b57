import { type Calendar, resolvePeriod } from '@/lib/planner/calendar';
import type { Placed } from '@/lib/planner/parse/parse';
import {
  conditionsOf,
  filterName,
  isAggregated,
  type QueryPlan,
  same,
  unique,
} from '@/lib/planner/plan';
import type { Scope } from '@/lib/planner/scope';
import { bind, fitsItsColumn, nodesIn, rewrite } from './bind';
import { setCalculation } from './calculation';
import { inherit, isFragment } from './follow-up';
import { gather } from './request';
import { shape } from './shape';

/** `fragment`: the clauses continue a question, and there is none on this table to continue. */
export type Resolution = QueryPlan[] | 'fragment';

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

/** "Customers who did not buy X" are not those who have some other row. It takes a subquery. */
function needsAbsence(
  { shape: rows, fields, measures, filters }: QueryPlan,
  scope: Scope,
): boolean {
  const counted = measures.flatMap((measure) =>
    measure.kind === 'aggregate' && measure.fn === 'distinct' ? (measure.of ?? []) : [],
  );
  const listed = rows === 'groups' && measures.length === 0 ? fields : counted;
  return listed.some((field) =>
    filters.some((filter) => {
      const isDenial =
        filter.kind === 'not'
          ? conditionsOf(filter).some(({ kind }) => kind !== 'missing')
          : conditionsOf(filter).some(({ kind }) => kind === 'missing');
      return (
        isDenial &&
        !scope.identifies(field) &&
        !conditionsOf(filter).every(({ of }) => same(of, field))
      );
    }),
  );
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
    !needsAbsence(plan, scope) &&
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

  return bind(clauses, scope, calendar, previous).flatMap(({ clauses: bound, time }) => {
    const request = gather(bound, scope);
    if (!request || (previous && !inherit(request, previous, scope))) return [];
    if (!setCalculation(request, { scope, calendar, time })) return [];
    return shape(request, scope)
      .map((outline) => {
        const { filters, having, calculation, inherited } = request;
        const plan = {
          table: scope.table.name,
          ...outline,
          filters,
          having,
          calculation,
          calendar,
          inherited,
        };
        // A fiscal year that starts in January is the calendar's.
        return withBuckets(
          calendar.fiscalYearStart > 1
            ? plan
            : rewrite(plan, (node) =>
                node.kind === 'bucket' ? { ...node, fiscal: undefined } : node,
              ),
          scope,
        );
      })
      .filter((plan) => isSound(plan, scope));
  });
}
