import { inYear, yearAround } from '@/lib/planner/calendar';
import type { Quantity } from '@/lib/planner/meanings';
import {
  ANY_NUMBER,
  ANY_TIME,
  COUNT_ROWS,
  type ColumnRef,
  type Comparator,
  conditionsOf,
  type Expression,
  type Filter,
  filterName,
  isAggregated,
  negate,
  same,
  unique,
} from '@/lib/planner/plan';
import type { Scope } from '@/lib/planner/scope';
import type { Bound } from './constituents';
import { applied, counted } from './measures';
import { looksLikeYear } from './periods';
import { rule } from './rule';

const OPPOSITE: Partial<Record<Comparator, Comparator>> = {
  '>': '<=',
  '>=': '<',
  '<': '>=',
  '<=': '>',
};
const LONGEST_PERIOD_IN_YEARS = 30;

/** A percentage is a fraction, unless the column holds it out of 100. */
function numberFor(
  { value, percent, unit }: Quantity,
  of: Expression,
  scope: Scope,
): number | undefined {
  if (unit && !same(unit, of) && !(of.kind === 'aggregate' && same(unit, of.of))) return undefined;
  if (!percent) return value;
  const column = scope.of(of.kind === 'aggregate' ? of.of : of)?.column;
  if (scope.isAdditive(of) || same(of, ANY_NUMBER)) return undefined;
  return Number(column?.profile?.max) > 1.5 && column?.unit !== '%'
    ? value
    : Number((value / 100).toPrecision(15));
}

function bounded(of: Expression, bound: Bound, scope: Scope): Filter | false {
  const to = numberFor(bound.to, of, scope);
  if (to === undefined || !(scope.isNumber(of) || same(of, ANY_NUMBER))) return false;
  // "Orders over 500" is not about their numbers.
  if (scope.of(of)?.names) return false;
  if ('comparator' in bound) return { kind: 'compare', of, comparator: bound.comparator, to };
  const from = numberFor(bound.from, of, scope);
  return from !== undefined && from <= to && { kind: 'range', of, from, to };
}

/** "Sales between 2024 and 2025" is a period. In "3 to 5k" the scale is of both ends. */
function rangeOf(from: Quantity, to: Quantity): Bound | false {
  if (looksLikeYear(from) && looksLikeYear(to) && to.value - from.value < LONGEST_PERIOD_IN_YEARS)
    return false;
  const scale = to.value / Number.parseFloat(to.text.replaceAll(',', ''));
  const isShared = /^[\d.]+$/.test(from.text) && scale > 1 && from.value * scale <= to.value;
  return { from: { ...from, value: from.value * (isShared ? scale : 1), percent: to.percent }, to };
}

function equalTo(of: Expression, number: Quantity, scope: Scope): Filter | false {
  const column = scope.of(of)?.column;
  if (column?.type === 'text') {
    const known = column.profile?.values.some(({ value }) => value === number.text);
    return (
      (known || !scope.of(of)?.exhaustive) &&
      !number.unit && { kind: 'values', of, values: [number.text] }
    );
  }
  const value = numberFor(number, of, scope);
  // Past this, the number would be rounded to another id.
  if (value === undefined || Math.abs(value) > Number.MAX_SAFE_INTEGER || !scope.isNumber(of))
    return false;
  return isAggregated(of)
    ? { kind: 'compare', of, comparator: '=', to: value }
    : { kind: 'values', of, values: [value] };
}

function opposite(filter: Filter, scope: Scope): Filter {
  const flag = filter.kind === 'values' && scope.of(filter.of)?.flag;
  if (flag) return { ...filter, values: same(filter.values, flag.yes) ? flag.no : flag.yes };
  const comparator = filter.kind === 'compare' && OPPOSITE[filter.comparator];
  return comparator ? { ...filter, comparator } : negate(filter);
}

const alternativesOf = (filter: Filter) => (filter.kind === 'any' ? filter.filters : [filter]);

/** In "January and March 2026" both months are of that year. */
export function sharingYear(filters: Filter[]): Filter[] {
  const [year] = filters.flatMap(
    (filter) =>
      (filter.kind === 'period' && filter.period.kind === 'nth' && yearAround(filter.period)) || [],
  );
  return filters.map((filter) =>
    year && filter.kind === 'period' ? { ...filter, period: inYear(filter.period, year) } : filter,
  );
}

function either(first: Filter, second: Filter): Filter | false {
  if (first.kind === 'values' && second.kind === 'values' && same(first.of, second.of))
    return { ...first, values: unique([...first.values, ...second.values]) };
  const isHaving = (filter: Filter) => conditionsOf(filter).some(({ of }) => isAggregated(of));
  if (first.kind === 'any' || first.kind === 'not' || isHaving(first) !== isHaving(second))
    return false;
  return { kind: 'any', filters: sharingYear([first, ...alternativesOf(second)]) };
}

/** No row is in both East and West, so "and" between them means either. */
const areAlternatives = (first: Filter, second: Filter) =>
  filterName(first) === filterName(second) &&
  [first, ...alternativesOf(second)].every(
    (one) => one.kind === 'values' || (one.kind === 'period' && !isOpen(one.period)),
  );

const isOpen = (period: Extract<Filter, { kind: 'period' }>['period']) =>
  period.kind === 'before' ||
  period.kind === 'after' ||
  (period.kind === 'span' && !(period.from && period.to));

/** A filter on a value or a period, said of the column that it is about. */
function about(column: Expression, filter: Filter, scope: Scope): Filter | false {
  if (filter.kind === 'not') {
    const inner = about(column, filter.filter, scope);
    return inner && negate(inner);
  }
  if (filter.kind === 'any') {
    const filters = filter.filters.map((one) => about(column, one, scope));
    return filters.every((one) => one !== false) && { kind: 'any', filters };
  }
  if (filter.kind === 'values') return same(filter.of, column) && filter;
  const fits =
    filter.kind === 'period' &&
    same(filter.of, ANY_TIME) &&
    column.kind === 'column' &&
    scope.isTime(column);
  return fits && { ...filter, of: column };
}

/** To have no bonus is to have none recorded, or one of zero. */
function lacking(of: Expression, scope: Scope): Filter | false {
  const traits = scope.of(of);
  if (!traits || traits.flag) return false;
  const missing: Filter = { kind: 'missing', of: traits.ref };
  return scope.isAdditive(of) || (traits.column.profile?.min === 0 && scope.isQuantity(of))
    ? { kind: 'any', filters: [missing, { kind: 'values', of, values: [0] }] }
    : missing;
}

function mayLack(of: Expression, scope: Scope): boolean {
  const profile = scope.of(of)?.column.profile;
  return (
    profile !== undefined &&
    (profile.nulls > 0 || profile.values.some(({ value }) => value === 0 || value === ''))
  );
}

function present(of: Expression, scope: Scope): Filter | false {
  const filter = lacking(of, scope);
  return filter && negate(filter);
}

const isText = (of: Expression, scope: Scope): of is ColumnRef =>
  scope.of(of)?.column.type === 'text';
const isSeen = (of: Expression, { value }: Quantity, scope: Scope) => {
  const profile = scope.of(of)?.column.profile;
  return (
    profile !== undefined &&
    profile.distinct <= 12 &&
    profile.values.some((one) => one.value === value)
  );
};

export const FILTER_RULES = [
  rule('filter', ['value'], ([filter]) => filter),
  rule('filter', ['period'], ([period]) => ({ kind: 'period', of: ANY_TIME, period })),
  rule('filter', ['weekdays'], ([values]) => ({
    kind: 'values',
    of: { kind: 'part', of: ANY_TIME, part: 'weekday' },
    values,
  })),
  rule(
    'filter',
    ['column'],
    ([of], scope) => {
      const flag = scope.of(of)?.flag;
      return flag && { kind: 'values', of, values: flag.yes };
    },
    0.1,
  ),
  rule(
    'code',
    ['code', 'or', 'code'],
    ([first, , second]) => areAlternatives(first, second) && either(first, second),
  ),
  rule(
    'code',
    ['code', 'and', 'code'],
    ([first, , second]) => areAlternatives(first, second) && either(first, second),
  ),
  rule('code', ['not', 'code'], ([, filter]) => negate(filter)),
  rule('filter', ['operand', 'is?', 'of?', 'code'], ([column, , , filter], scope) =>
    about(column, filter, scope),
  ),
  rule('filter', ['code', 'operand'], ([filter, column], scope) => about(column, filter, scope)),
  rule('filter', ['operand', 'is?', 'of?', 'link?', 'filter'], ([column, , , , filter], scope) =>
    about(column, filter, scope),
  ),
  rule('filter', ['filter', 'term'], ([filter, column], scope) => about(column, filter, scope)),

  rule('filter', ['filter', 'or', 'link?', 'filter'], ([first, , , second]) =>
    either(first, second),
  ),
  rule('filter', ['filter', 'and', 'link?', 'filter'], ([first, , , second]) => {
    const both = areAlternatives(first, second) && either(first, second);
    return both &&
      both.kind === 'values' &&
      second.kind === 'values' &&
      (second.conjoined || second.values.length === 1)
      ? { ...both, conjoined: true }
      : both;
  }),
  rule('filter', ['by', 'value'], ([, filter]) => filter, 0.2),
  // "Paris and Rome, those two cities", "apart from East, the other regions".
  rule(
    'filter',
    ['filter', 'cue?', 'number', 'term'],
    ([filter, cue, { value }, column], scope) =>
      (!cue || cue === 'pronoun') &&
      filter.kind === 'values' &&
      filter.values.length === value &&
      about(column, filter, scope),
  ),
  rule(
    'filter',
    ['filter', 'and?', 'other', 'term?'],
    ([filter, , , column], scope) =>
      filter.kind === 'not' && (column ? about(column, filter, scope) : filter),
  ),
  rule(
    'filter',
    ['other', 'term', 'filter'],
    ([, column, filter], scope) => filter.kind === 'not' && about(column, filter, scope),
  ),
  rule('filter', ['not', 'is?', 'link?', 'filter'], ([, , , filter], scope) =>
    opposite(filter, scope),
  ),
  rule('filter', ['not', 'has', 'filter'], ([, , filter], scope) => opposite(filter, scope)),
  rule(
    'filter',
    ['no', 'filter'],
    ([, filter], scope) =>
      filter.kind === 'values' && Boolean(scope.of(filter.of)?.flag) && opposite(filter, scope),
  ),
  rule('filter', ['except', 'link?', 'filter', 'exceptAfter?'], ([, , filter]) => negate(filter)),
  rule('filter', ['except', 'filter', 'and', 'filter'], ([, first, , second]) => {
    const both = first.kind === 'values' && second.kind === 'values' && either(first, second);
    return both && negate(both);
  }),
  rule('filter', ['filter', 'exceptAfter'], ([filter]) => negate(filter), 0.1),

  rule('amount', ['number', 'counter?'], ([number]) => number),
  rule('amount', ['number', 'occurrences'], ([number]) => ({ ...number, rows: true })),
  rule('amount', ['number', 'percentSign'], ([number]) => ({ ...number, percent: true })),
  rule('amount', ['number', 'money'], ([number]) => ({ ...number, money: true })),
  rule('amount', ['money', 'number'], ([, number]) => ({ ...number, money: true })),
  rule('amount', ['number', 'unitOf'], ([number, unit]) => ({ ...number, unit })),
  rule('comparator', ['not', 'comparator'], ([, comparator]) => OPPOSITE[comparator]),
  rule('bound', ['comparator', 'amount'], ([comparator, to]) => ({ comparator, to })),
  rule('bound', ['amount', 'comparatorAfter'], ([to, comparator]) => ({ comparator, to })),
  rule('bound', ['between', 'amount', 'and', 'amount'], ([, from, , to]) => rangeOf(from, to)),
  rule('bound', ['between', 'bound'], ([, bound]) => 'from' in bound && bound),
  rule('bound', ['amount', 'to', 'amount'], ([from, , to]) => rangeOf(from, to)),
  rule('filter', ['quantity', 'is?', 'of?', 'link?', 'bound'], ([of, , , , bound], scope) =>
    bounded(of, bound, scope),
  ),
  rule(
    'filter',
    ['bound', 'of?', 'link?', 'quantity'],
    ([bound, , , of], scope) => bounded(of, bound, scope),
    0.1,
  ),
  rule('filter', ['amount', 'quantity', 'comparatorAfter'], ([to, of, comparator], scope) =>
    bounded(of, { comparator, to }, scope),
  ),
  rule('filter', ['hint', 'bound'], ([{ of }, bound], scope) => bounded(of, bound, scope), 0.2),
  rule('filter', ['gradedThan', 'amount'], ([{ of, comparator }, to], scope) =>
    bounded(of, { comparator, to }, scope),
  ),
  rule(
    'filter',
    ['bound', '...', 'entity'],
    ([bound], scope) => bounded(COUNT_ROWS, bound, scope),
    0.3,
  ),
  rule(
    'filter',
    ['bound', 'distinct?', 'field'],
    ([bound, , field], scope) => {
      const count = field.kind === 'column' && counted(field, scope);
      return count && !bound.to.money && bounded(count, bound, scope);
    },
    0.3,
  ),
  // "Over 5 years" is not about an age that is never below 20.
  rule(
    'filter',
    ['bound'],
    ([bound], scope) => {
      const { unit, value } = bound.to;
      return (
        unit &&
        !(value * 2 < Number(scope.of(unit)?.column.profile?.min)) &&
        bounded(unit, bound, scope)
      );
    },
    0.1,
  ),
  rule('filter', ['operands', 'is?', 'bound'], ([operands, , bound], scope) => {
    const filters = operands.map((of) => scope.isQuantity(of) && bounded(of, bound, scope));
    return filters.length > 1 && filters.every((one) => one !== false) && { kind: 'all', filters };
  }),
  rule('filter', ['bound'], ([bound], scope) => bounded(ANY_NUMBER, bound, scope), 0.7),
  rule(
    'filter',
    ['bound'],
    ([bound], scope) => bound.to.rows && bounded(COUNT_ROWS, bound, scope),
    0.2,
  ),
  rule(
    'filter',
    ['entity', 'bound'],
    ([, bound], scope) => bound.to.rows && bounded(COUNT_ROWS, bound, scope),
    0.2,
  ),
  rule('filter', ['filter', 'and', 'bound'], ([first, , bound], scope) => {
    const second = first.kind === 'compare' && bounded(first.of, bound, scope);
    return second && { kind: 'all', filters: [first, second] };
  }),
  rule('filter', ['filter', 'that', 'bound'], ([first, , bound], scope) => {
    const second = first.kind === 'compare' && bounded(first.of, bound, scope);
    return second && { kind: 'all', filters: [first, second] };
  }),
  rule('filter', ['filter', 'or', 'bound'], ([first, , bound], scope) => {
    const second = first.kind === 'compare' && bounded(first.of, bound, scope);
    return second && either(first, second);
  }),

  rule('filter', ['operand', 'is', 'amount'], ([of, , number], scope) =>
    equalTo(of, number, scope),
  ),
  rule('filter', ['measure', 'is', 'amount'], ([of, , number], scope) =>
    equalTo(of, number, scope),
  ),
  rule('filter', ['operand', 'is', 'not', 'amount'], ([of, , , number], scope) => {
    const filter = equalTo(of, number, scope);
    return filter && negate(filter);
  }),
  rule('filter', ['operand', 'not', 'amount'], ([of, , number], scope) => {
    const filter = equalTo(of, number, scope);
    return filter && negate(filter);
  }),
  rule(
    'filter',
    ['operand', 'of?', 'amount'],
    ([of, , number], scope) =>
      (!looksLikeYear(number) || scope.of(of)?.column.role === 'identifier') &&
      equalTo(of, number, scope),
    0.4,
  ),
  rule(
    'filter',
    ['amount', 'operand'],
    ([number, of], scope) => isSeen(of, number, scope) && equalTo(of, number, scope),
    0.7,
  ),
  rule(
    'filter',
    ['amount'],
    ([number], scope) =>
      number.unit &&
      !scope.isAdditive(number.unit) &&
      !/^\d{4}$/.test(number.text) &&
      equalTo(number.unit, number, scope),
    0.8,
  ),
  rule(
    'filter',
    ['entity', '+number'],
    ([, number], scope) =>
      scope.traits.key && !looksLikeYear(number) && equalTo(scope.traits.key.ref, number, scope),
    0.6,
  ),
  rule('filter', ['filter', 'or', 'amount'], ([first, , number], scope) =>
    alsoEqualTo(first, number, scope),
  ),
  rule(
    'filter',
    ['filter', 'and', 'amount'],
    ([first, , number], scope) => alsoEqualTo(first, number, scope),
    0.3,
  ),

  rule('filter', ['operand', 'is?', 'comparator', 'quantity'], ([of, , comparator, to], scope) =>
    compared(of, comparator, to, scope),
  ),
  rule('filter', ['operand', 'is?', 'comparator', 'aggregate'], ([of, , comparator, word], scope) =>
    compared(of, comparator, applied(word, of, scope), scope),
  ),
  rule(
    'filter',
    ['comparator', 'measure'],
    ([comparator, to], scope) =>
      to.kind === 'aggregate' && to.of && compared(to.of, comparator, to, scope),
    0.1,
  ),
  rule('filter', ['gradedThan', 'aggregate'], ([{ of, comparator }, word], scope) =>
    compared(of, comparator, applied(word, of, scope), scope),
  ),

  rule(
    'filter',
    ['operand', 'link?', 'that?', 'not?', 'match', 'text'],
    ([of, , , not, match, text], scope) => {
      const filter: Filter | false = isText(of, scope) && { kind: 'text', of, match, text };
      return filter && not ? negate(filter) : filter;
    },
  ),
  rule(
    'filter',
    ['operand', 'textFollows', 'text', 'matchAfter'],
    ([of, , text, match], scope) => isText(of, scope) && { kind: 'text', of, match, text },
  ),
  rule(
    'filter',
    ['text', 'link', 'operand'],
    ([text, , of], scope) => isText(of, scope) && { kind: 'text', of, match: 'contains', text },
    0.8,
  ),

  rule('filter', ['operand', 'is?', 'not?', 'missing'], ([column, , not], scope) => {
    const of = scope.of(column)?.ref;
    return of && (not ? negate({ kind: 'missing', of }) : { kind: 'missing', of });
  }),
  rule(
    'filter',
    ['missing', 'term'],
    ([, column], scope) =>
      column.kind === 'column' && scope.of(column) && { kind: 'missing', of: column },
  ),
  rule('filter', ['no', 'term'], ([, of], scope) => lacking(of, scope)),
  rule('filter', ['not', 'term'], ([, of], scope) => scope.isTime(of) && lacking(of, scope), 0.2),
  rule('filter', ['not', 'term'], ([, of], scope) => mayLack(of, scope) && lacking(of, scope), 0.3),
  rule('filter', ['has', 'term'], ([, of], scope) => present(of, scope), 0.3),
  rule(
    'filter',
    ['with', 'term'],
    ([, of], scope) => mayLack(of, scope) && present(of, scope),
    0.2,
  ),
];

function alsoEqualTo(first: Filter, number: Quantity, scope: Scope): Filter | false {
  const isNumbers = first.kind === 'values' && /^-?[\d.]+$/.test(String(first.values[0]));
  const second = isNumbers && equalTo(first.of, number, scope);
  return second && either(first, second);
}

function compared(
  of: Expression,
  comparator: Comparator,
  to: Expression | false,
  scope: Scope,
): Filter | false {
  if (!to || same(of, to) || !scope.isQuantity(of) || !scope.isQuantity(to)) return false;
  return (
    !(to.kind === 'aggregate' && scope.isAdditive(to)) && { kind: 'compare', of, comparator, to }
  );
}
