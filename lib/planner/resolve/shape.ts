import { isKind } from '@/lib/planner/language/vocabulary';
import { phraseKey } from '@/lib/planner/lex/tokens';
import { applied } from '@/lib/planner/parse/measures';
import {
  COUNT_ROWS,
  conditionsOf,
  type Expression,
  type Filter,
  isAggregated,
  same,
  unique,
} from '@/lib/planner/plan';
import type { Scope } from '@/lib/planner/scope';
import { rewrite } from './bind';
import { groupsOf, type Outline, recordsOf } from './outline';
import { rankingOf, settleExtreme } from './ranking';
import { clausesOfKind, isLoose, type Request } from './request';

/** "On average, how much do they earn": a word for an aggregate may stand far from its column. */
function attachAggregates(request: Request, scope: Scope): boolean {
  const loose = request.measures.filter(isLoose);
  if (loose.length === 0) return true;
  const operands =
    request.amounts.length > 0 ? request.amounts.splice(0) : request.hint ? [request.hint] : [];
  const attached = loose.flatMap((word) => operands.map((of) => applied(word, of, scope)));
  request.measures = [
    ...request.measures.filter((measure) => !isLoose(measure)),
    ...attached.filter((one) => one !== false),
  ];
  const isExtreme = loose.some(({ fn }) => fn === 'min' || fn === 'max');
  // "Average monthly salary" is not a salary by month.
  const skipsGroup = request.clauses.some(
    (clause, at) =>
      clause.kind === 'measures' &&
      clause.measures.some(isLoose) &&
      request.clauses[at + 1]?.kind === 'groups',
  );
  return (
    operands.length === 1 &&
    !attached.includes(false) &&
    !skipsGroup &&
    !(isExtreme && request.subjects.length > 0)
  );
}

/** "Cities with sales over a million" is about each city's total, not about any one row. */
function promoteToHaving(request: Request, scope: Scope) {
  const { subjects, groups, entity, measures } = request;
  const isOfGroups =
    !entity && subjects.length > 0 && !subjects.some((subject) => scope.identifies(subject));
  const counted = measures.find(
    (measure) => measure.kind === 'aggregate' && measure.fn === 'distinct',
  );
  const isOnTotal = (filter: Filter) =>
    conditionsOf(filter).every((condition) => {
      if (
        (condition.kind !== 'compare' && condition.kind !== 'range') ||
        typeof condition.to !== 'number' ||
        !scope.isAdditive(condition.of)
      )
        return false;
      const exceedsRows = condition.to > Number(scope.of(condition.of)?.column.profile?.max);
      return (
        isOfGroups ||
        (counted && !entity && groups.length === 0) ||
        (groups.length > 0 && !entity && exceedsRows)
      );
    });
  const promoted = request.filters.filter(isOnTotal);
  request.filters = request.filters.filter((filter) => !promoted.includes(filter));
  request.having.push(
    ...rewrite(promoted, (node) =>
      node.kind === 'compare' || node.kind === 'range'
        ? { ...node, of: scope.summarize(node.of) }
        : node,
    ),
  );
}

/** A value such as the Sales department must not pass for an amount that the table lacks. */
const soundsLikeQuantity = (filters: Filter[]) =>
  filters.some(
    (filter) =>
      filter.kind === 'values' &&
      filter.values.some((value) =>
        isKind(phraseKey(String(value).toLowerCase()), 'amount', 'level'),
      ),
  );

/** Beside a measure, a bare column is a grouping only where it cannot just be describing the rows. */
function groupsByMention(request: Request, scope: Scope): boolean {
  const { clauses, measures, cues, having } = request;
  if (
    having.length > 0 ||
    request.calculation ||
    cues.has('compare') ||
    cues.has('separately') ||
    cues.has('ranked') ||
    request.sort
  )
    return true;
  const first = clauses.findIndex(
    (clause) =>
      clause.kind === 'measures' || (clause.kind === 'mention' && scope.isQuantity(clause.of)),
  );
  if (first < 0) return true;
  if (
    cues.has('which') &&
    clauses.slice(1).some(({ after }) => after.includes('has') || after.includes('with'))
  )
    return false;
  const isTotal = measures.every((measure) => scope.isAdditive(measure));
  return clausesOfKind(clauses, 'mention').every((clause) => {
    if (scope.isQuantity(clause.of)) return true;
    const at = clauses.indexOf(clause);
    const joins = (at < first ? clauses.slice(at + 1, first + 1) : [clause]).flatMap(
      ({ after }) => after,
    );
    return joins.includes('and') || (at < first && isTotal && !joins.includes('has'));
  });
}

function measuresAsked(request: Request, scope: Scope): Expression[] | undefined {
  const { cues, measures, amounts, subjects, entity, hint, having, filters } = request;
  if (measures.length + amounts.length + having.length > 0) return [];
  if (hint && !entity && subjects.length === 0) return [scope.summarize(hint)];
  const main = !entity && cues.has('total') && !cues.has('howMany') && scope.mainMeasure();
  if (main && main.additive) return [scope.summarize(main.ref)];
  const namesRows =
    entity ||
    cues.has('howMany') ||
    cues.has('separately') ||
    cues.has('share') ||
    (filters.some(({ kind }) => kind === 'values') && !soundsLikeQuantity(filters));
  return namesRows ? [COUNT_ROWS] : undefined;
}

function summaryOf(request: Request, scope: Scope): Outline[] {
  const { cues, groups, subjects, having, sort, calculation } = request;
  const isMeasured = request.measures.length + request.amounts.length > 0;
  const tested = unique(having.flatMap(conditionsOf).map(({ of }) => of));

  // "How many cities…" counts them, whether it is one word or two.
  const [only] = request.measures;
  const countedField =
    only?.kind === 'aggregate' && only.fn === 'distinct' && request.measures.length === 1
      ? only.of
      : undefined;
  if (
    having.length > 0 &&
    groups.length === 0 &&
    (countedField ? subjects.length === 0 : cues.has('howMany') && !isMeasured)
  )
    return [
      {
        shape: 'groups',
        fields: countedField ? [countedField] : subjects,
        measures: tested,
        counted: true,
      },
    ];
  if (
    cues.has('howMany') &&
    !isMeasured &&
    subjects.length === 1 &&
    subjects[0] &&
    !request.entity &&
    !calculation
  )
    return [groupsOf(request, scope, groups, [scope.countOf(subjects[0])])];

  if (subjects.length > 0 && !groupsByMention(request, scope)) return [];
  if (cues.has('howMany') && subjects.length > 0 && !isMeasured && !cues.has('separately'))
    return [];
  const sorted =
    sort?.by && scope.isQuantity(sort.by) && !groups.some((group) => same(group, sort.by))
      ? [sortMeasure(sort.by, request, scope)]
      : [];
  const isListing =
    subjects.length > 0 &&
    groups.length > 0 &&
    !isMeasured &&
    !calculation &&
    !request.entity &&
    having.length === 0;
  const asked = sorted.length > 0 || isListing ? [] : measuresAsked(request, scope);
  if (!asked) return [];
  const outline = groupsOf(request, scope, [...groups, ...subjects], asked);
  outline.measures = unique([...outline.measures, ...sorted, ...tested]);

  const by = sorted[0] ?? sort?.by ?? outline.measures[0] ?? outline.fields[0];
  if (by && (sort || cues.has('ranked'))) {
    const field = outline.fields.find(
      (one) => same(one, by) || (one.kind === 'bucket' && same(one.of, by)),
    );
    const byCalculation =
      !sort?.by && calculation && (calculation.kind !== 'share' || calculation.part.length > 0);
    outline.order = {
      by: byCalculation ? 'calculation' : (field ?? by),
      direction: sort?.direction ?? (field ? 'ASC' : 'DESC'),
    };
    if (!field && !isAggregated(by)) return [];
  }
  // "Customers by region" may ask who they are, or how many.
  const counts =
    isListing &&
    subjects[0] &&
    subjects.length === 1 &&
    !cues.has('list') &&
    !cues.has('which') &&
    !sort;
  return counts
    ? [
        groupsOf(
          request,
          scope,
          groups,
          subjects.map((subject) => scope.countOf(subject)),
        ),
        outline,
      ]
    : [outline];
}

function sortMeasure(by: Expression, { measures }: Request, scope: Scope): Expression {
  return (
    measures.find((measure) => measure.kind === 'aggregate' && same(measure.of, by)) ??
    scope.summarize(by)
  );
}

function wantsRecords(request: Request, scope: Scope): boolean {
  const { cues, entity, amounts, subjects, filters, sort } = request;
  const isListed = cues.has('list') || cues.has('details');
  if (subjects.some((subject) => scope.identifies(subject)) || cues.has('details')) return true;
  const picksRows = filters.some(
    (filter) => filter.kind === 'values' && scope.identifies(filter.of),
  );
  if (amounts.length > 0) {
    if (cues.has('total')) return false;
    const addsUp = amounts.every((amount) => scope.isAdditive(amount));
    const isRanked = Boolean(sort) || cues.has('ranked');
    const listsRows = request.clauses.some(
      (clause, at) => clause.kind === 'entity' && request.clauses[at + 1]?.after.includes('and'),
    );
    if (subjects.length > 0) return picksRows || (entity && !isRanked) || (!addsUp && !isRanked);
    return picksRows || isListed || isRanked || listsRows || !addsUp;
  }
  if (subjects.length === 0) return !cues.has('total');
  return (
    picksRows ||
    (entity &&
      !cues.has('which') &&
      !clausesOfKind(request.clauses, 'mention').some(({ distinct }) => distinct))
  );
}

function listingOf(request: Request, scope: Scope): Outline[] {
  const { sort, cues, entity, subjects, amounts, filters } = request;
  if (!entity && subjects.length + amounts.length === 0 && soundsLikeQuantity(filters)) return [];
  const by = sort?.by ?? (sort || cues.has('ranked') ? (amounts[0] ?? subjects[0]) : undefined);
  if (!by && (sort || cues.has('ranked'))) return [];
  const outline = recordsOf(request, scope, by);
  return [
    by
      ? {
          ...outline,
          order: { by, direction: sort?.direction ?? (cues.has('ranked') ? 'DESC' : 'ASC') },
        }
      : outline,
  ];
}

/** Decides what the answer's rows are. No outline is a refusal, and several are a doubt. */
export function shape(request: Request, scope: Scope): Outline[] {
  settleExtreme(request, scope);
  if (!attachAggregates(request, scope)) return [];
  const { cues, hint, entity } = request;
  // "How many laptops were sold" counts units, not rows.
  const countsNothing = request.clauses.some(
    (clause) => clause.kind === 'cue' && (clause.cue === 'howMany' || clause.cue === 'howMuch'),
  );
  if (
    hint &&
    countsNothing &&
    !entity &&
    request.measures.length + request.amounts.length + request.subjects.length === 0
  )
    request.measures = [scope.summarize(hint)];
  promoteToHaving(request, scope);
  if (request.rank) return rankingOf(request, scope);

  const { measures, groups, having, calculation, sort, subjects, amounts } = request;
  if (
    cues.has('list') &&
    entity &&
    groups.length > 0 &&
    measures.length + amounts.length + having.length === 0 &&
    !calculation &&
    !sort
  )
    return groups
      .map((by) => ({ ...recordsOf(request, scope), order: { by, direction: 'ASC' as const } }))
      .slice(0, 1);
  const counts = cues.has('howMany') && amounts.length === 0;
  const isSorted =
    sort?.by &&
    (isAggregated(sort.by) ||
      (scope.isQuantity(sort.by) && subjects.length > 0 && !wantsRecords(request, scope)));
  const isSpread = cues.has('separately') && amounts.length === 0 && subjects.length > 0;
  if (
    measures.length + groups.length + having.length > 0 ||
    calculation ||
    counts ||
    isSorted ||
    isSpread
  )
    return summaryOf(request, scope);
  if (cues.has('separately') && amounts.length > 0 && subjects.length === 0)
    return spreadOf(request, scope);
  if (wantsRecords(request, scope)) return listingOf(request, scope);
  if (amounts.length > 0 || subjects.length === 0) return summaryOf(request, scope);
  if (cues.has('ranked') || cues.has('total') || cues.has('compare')) return [];
  const order = sort && {
    by: sort.by ?? subjects[0] ?? COUNT_ROWS,
    direction: sort.direction ?? ('ASC' as const),
  };
  return [{ shape: 'groups', fields: subjects, measures: [], order }];
}

/** "The distribution of ratings" counts the rows of each rating. */
function spreadOf(request: Request, scope: Scope): Outline[] {
  const [amount, ...more] = request.amounts;
  if (more.length > 0) return summaryOf(request, scope);
  const isFew = (scope.of(amount)?.column.profile?.distinct ?? Infinity) <= 60;
  return amount && isFew ? [{ shape: 'groups', fields: [amount], measures: [COUNT_ROWS] }] : [];
}
