import type { Calendar } from '@/lib/planner/calendar';
import type { Placed } from '@/lib/planner/parse/parse';
import { type QueryPlan, unique } from '@/lib/planner/plan';
import type { Scope } from '@/lib/planner/scope';
import { bind } from './bind';
import { setCalculation } from './calculation';
import { byCurrency } from './currency';
import { dependenceOf } from './dependence';
import { inherit } from './follow-up';
import { rewrite } from './nodes';
import { gather } from './request';
import { shape } from './shape';
import { addsUpSnapshots } from './snapshot';
import { isSound, needsNesting } from './soundness';

/**
 * `fragment`: the clauses continue a question, and there is none on this table to continue.
 * `nested`: they were understood, but no plan can answer them.
 * `snapshot`: they add up, over time, what is held at each moment.
 * `currencies`: they set money in one currency against money in another.
 */
type Resolution = QueryPlan[] | 'fragment' | 'nested' | 'snapshot' | 'currencies';

/** Grouping by a timestamp means by its day; by a column of years, by those years. */
function withBuckets(plan: QueryPlan, scope: Scope): QueryPlan {
  if (plan.shape === 'records') return plan;
  const bucketed = (field: QueryPlan['fields'][number]) => {
    const year = field.kind === 'bucket' && field.grain === 'year' && scope.of(field.of)?.year;
    if (year) return { ...field, of: year.ref };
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
  const dependence = dependenceOf(said, scope, last);
  const previous = dependence !== 'none' && last?.table === scope.table.name ? last : undefined;
  if (!previous && (dependence === 'fragment' || (dependence === 'elliptical' && last)))
    return 'fragment';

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
  const sound = plans.map(tidied).filter((plan) => isSound(plan, scope));
  if (sound.some((plan) => addsUpSnapshots(plan, scope))) return 'snapshot';
  const split = sound.map((plan) => byCurrency(plan, scope));
  return split.every((plan) => plan !== undefined) ? split : 'currencies';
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
