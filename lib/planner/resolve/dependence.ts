import type { Cue } from '@/lib/planner/meanings';
import type { Scope } from '@/lib/planner/scope';
import { clausesOfKind, isLoose, type Request } from './request';

/**
 * `fragment`: it makes sense only after another question, as "by month" does. `elliptical`: it
 * continues the last one, if there is one, as "how many in London?" does.
 */
export function dependenceOf(request: Request, scope: Scope): 'none' | 'elliptical' | 'fragment' {
  const { clauses, cues, entity, measures, amounts, subjects, groups, filters, rank, hint } =
    request;
  const has = (...wanted: Cue[]) => wanted.some((cue) => cues.has(cue));
  const fragmentIf = (test: boolean) => (test ? 'fragment' : 'none');
  const [first] = clauses;
  if (has('followUp', 'pronoun', 'also') || first?.after[0] === 'and') return 'fragment';
  if (
    first?.kind === 'cue' &&
    first.cue === 'only' &&
    groups.length + measures.length + amounts.length === 0
  )
    return 'fragment';
  if (measures.some(isLoose)) return fragmentIf(amounts.length === 0 && !hint);
  if (entity || measures.length + amounts.length + subjects.length + request.having.length > 0)
    return 'none';
  if (rank)
    return fragmentIf(!rank.by || rank.form === 'top' || (has('which') && filters.length === 0));
  if (clauses.some(({ namesRows }) => namesRows) || (hint && has('howMany', 'howMuch')))
    return 'none';
  if (filters.some((filter) => filter.kind === 'values' && scope.identifies(filter.of)))
    return 'none';

  // A value can stand for the rows, as in "how many contractors".
  const hasNoun = clausesOfKind(clauses, 'filter').some(
    ({ filter, after }) => filter.kind === 'values' && after.length === 0,
  );
  const asks = has(
    'list',
    'details',
    'which',
    'share',
    'rate',
    'makesUp',
    'howMany',
    'howMuch',
    'total',
  );
  if (hasNoun && (asks || groups.length > 0)) return 'none';
  return asks && filters.length + groups.length > 0 ? 'elliptical' : 'fragment';
}
