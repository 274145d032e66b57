import type { Catalog } from '@/lib/catalog/types';
import { keyOf, type QueryPlan } from './plan';
import { type PlanningContext, readingsOf } from './readings';
import { questionFor } from './sentence';

/** The plan of a question that stands alone and has one reading. */
export function soleReading(
  question: string,
  catalog: Catalog,
  context: PlanningContext,
): QueryPlan | undefined {
  const { plans } = readingsOf(question, catalog, { ...context, previous: undefined });
  return plans.length === 1 ? plans[0] : undefined;
}

/** A question that is read back as this plan, if one can be made. */
export function restate(
  plan: QueryPlan,
  catalog: Catalog,
  context: PlanningContext,
): string | undefined {
  const gist = (one: QueryPlan) =>
    keyOf([one.table, one.shape, questionFor(one, catalog, context.language)]);
  return (catalog.tables.length > 1 ? [false, true] : [false])
    .map((namesTable) => questionFor(plan, catalog, context.language, namesTable))
    .find((question) => {
      const read = soleReading(question, catalog, context);
      return read && gist(read) === gist(plan);
    });
}
