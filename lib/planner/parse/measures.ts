import type { AggregateWord, Meanings } from '@/lib/planner/meanings';
import {
  ANY_TIME,
  aggregate,
  arithmetic,
  COUNT_ROWS,
  type ColumnRef,
  type Direction,
  type Expression,
  isAggregated,
  same,
} from '@/lib/planner/plan';
import type { Scope } from '@/lib/planner/scope';
import { rule } from './rule';

const MAX_LIST = 12;

export const extremeOf = (direction: Direction): AggregateWord => ({
  fn: direction === 'DESC' ? 'max' : 'min',
});

export function applied(word: AggregateWord, of: Expression, scope: Scope): Expression | false {
  const isExtreme = word.fn === 'min' || word.fn === 'max';
  const isZeroOrOne = scope.of(of)?.flag && scope.isNumber(of);
  const fits = scope.isQuantity(of) || isZeroOrOne || (isExtreme && scope.isTime(of));
  return fits && !isAggregated(of) && { kind: 'aggregate', ...word, of };
}

/** "Average and highest salary and bonus" is four measures. */
export function crossed(
  words: AggregateWord[],
  operands: Expression[],
  scope: Scope,
): Expression[] | false {
  const measures = operands.flatMap((of) => words.map((word) => applied(word, of, scope)));
  return measures.every((measure) => measure !== false) && measures;
}

/** "Number of units" adds them up; "number of cities" counts the different ones. */
export function counted(of: Expression, scope: Scope): Expression | false {
  if (scope.isQuantity(of)) return scope.isAdditive(of) && aggregate('sum', of);
  return !scope.isTime(of) && !scope.of(of)?.flag && scope.countOf(of);
}

export function bucketOf(
  { unit, fiscal }: Meanings['unit'],
  of: ColumnRef = ANY_TIME,
): Expression | false {
  return unit !== 'half' && { kind: 'bucket', of, grain: unit, fiscal };
}

/** The average of the totals of each day or customer that has any rows. */
function averagePer(total: Expression, field: Expression, scope: Scope): Expression | false {
  const measure = scope.summarize(total);
  const divides = field.kind === 'bucket' || (field.kind === 'column' && !scope.isQuantity(field));
  return divides && scope.isAdditive(measure) && arithmetic('/', measure, scope.countOf(field));
}

const append = <Item>(first: Item, rest: Item[]) =>
  rest.length < MAX_LIST && !rest.some((item) => same(item, first)) && [first, ...rest];

const isAverage = ({ fn }: AggregateWord) => fn === 'average';
const overTime = (grain: Meanings['periodic']): Expression => ({
  kind: 'bucket',
  of: ANY_TIME,
  grain,
});

function combined(
  left: Expression,
  operator: Meanings['operator'],
  right: Expression,
  scope: Scope,
) {
  if (!scope.isQuantity(left) || !scope.isQuantity(right)) return false;
  // Without brackets, a longer calculation could be grouped in several ways.
  if ([left, right].some((side) => side.kind === 'arithmetic' && !side.name)) return false;
  const isRowLevel = operator !== '/' && !isAggregated(left) && !isAggregated(right);
  return isRowLevel
    ? arithmetic(operator, left, right)
    : arithmetic(operator, scope.summarize(left), scope.summarize(right));
}

const ifRowLevel = (expression: Expression | false) =>
  expression && !isAggregated(expression) && expression;
const ifMeasure = (expression: Expression | false) =>
  expression && isAggregated(expression) && expression;

export const MEASURE_RULES = [
  rule('term', ['column'], ([column]) => column),
  rule('term', ['formula'], ([formula]) => ifRowLevel(formula)),
  rule('term', ['term', 'operator', 'term'], ([left, operator, right], scope) =>
    ifRowLevel(combined(left, operator, right, scope)),
  ),
  // "Units sold", "revenue amount": two words for one column.
  rule('column', ['column', '+column'], ([first, second]) => same(first, second) && first),
  rule('column', ['column', 'hint'], ([column, { of }]) => same(column, of) && column),
  rule('column', ['hint', '+column'], ([{ of }, column]) => same(column, of) && column),
  rule('column', ['column', 'is', 'column'], ([first, , second]) => same(first, second) && first),
  rule(
    'column',
    ['column', 'is?', 'trailer'],
    ([column], scope) => (scope.isQuantity(column) || Boolean(scope.of(column)?.time)) && column,
  ),
  rule('column', ['new', 'column'], ([, column], scope) => scope.isTime(column) && column),
  rule('value', ['value', 'trailer'], ([value]) => value, 0.8),
  rule('operand', ['term'], ([term]) => term),
  rule('operand', ['entity', 'term'], ([, term]) => term, 0.1),
  rule('operands', ['operand'], ([operand]) => [operand]),
  rule('operands', ['operand', 'and', 'operands'], ([first, , rest]) => append(first, rest)),
  rule(
    'quantity',
    ['operand'],
    ([operand], scope) => (scope.isNumber(operand) || scope.isTime(operand)) && operand,
  ),
  rule('quantity', ['measure'], ([measure]) => measure),

  rule(
    'aggregate',
    ['ordinal', 'percentile'],
    ([place]) => place < 100 && { fn: 'percentile', fraction: place / 100 },
  ),
  rule(
    'aggregate',
    ['number', 'percentSign?', 'percentile'],
    ([{ value }]) => value >= 1 && value < 100 && { fn: 'percentile', fraction: value / 100 },
  ),
  rule('aggregates', ['aggregate'], ([word]) => [word]),
  rule('aggregates', ['superlative'], ([direction]) => [extremeOf(direction)]),
  rule(
    'aggregates',
    ['aggregate', 'and?', 'aggregates'],
    ([word, and, rest]) => and && append(word, rest),
  ),
  rule(
    'aggregates',
    ['superlative', 'and?', 'aggregates'],
    ([direction, and, rest]) =>
      (and || rest[0]?.fn === 'min' || rest[0]?.fn === 'max') && append(extremeOf(direction), rest),
  ),

  rule('measure', ['formula'], ([formula]) => ifMeasure(formula)),
  rule('measure', ['aggregate', 'of?', '...', 'operand'], ([word, , , of], scope) =>
    applied(word, of, scope),
  ),
  rule('measure', ['operand', 'aggregate'], ([of, word], scope) => applied(word, of, scope), 0.1),
  // "Total number of orders", "average margin": the word adds nothing.
  rule(
    'measure',
    ['aggregate', 'of?', 'measure'],
    ([{ fn }, , measure], scope) =>
      (fn === 'sum'
        ? scope.isAdditive(measure) || (measure.kind === 'aggregate' && measure.fn === 'distinct')
        : fn === 'average' && measure.kind === 'arithmetic') && measure,
  ),
  rule(
    'measure',
    ['measure', 'aggregate'],
    ([measure, { fn }], scope) => fn === 'sum' && scope.isAdditive(measure) && measure,
    0.1,
  ),
  // "Average order amount" on a table of order lines, "total product sales".
  rule(
    'measure',
    ['aggregate', 'column', '+term'],
    ([word, owner, of], scope) => {
      if (!scope.of(owner)?.names) return false;
      if (isAverage(word) && scope.isAdditive(of)) return averagePer(of, owner, scope);
      return (word.fn === 'sum' || !scope.isAdditive(of)) && applied(word, of, scope);
    },
    0.5,
  ),

  rule('measure', ['count', 'distinct?', '...', 'entity'], () => COUNT_ROWS),
  rule('measure', ['count', 'distinct?', '...', 'term'], ([, distinct, , of], scope) =>
    distinct && !scope.of(of)?.names ? aggregate('distinct', of) : counted(of, scope),
  ),
  rule(
    'measure',
    ['count', 'distinct?', 'unit'],
    ([, , unit]) => {
      const bucket = bucketOf(unit);
      return bucket && aggregate('distinct', bucket);
    },
    0.9,
  ),
  rule(
    'measure',
    ['count', '...', 'hint'],
    ([, , { of, counts }]) => counts && aggregate('sum', of),
  ),
  rule('measure', ['count', '...'], () => COUNT_ROWS, 0.7),
  rule('measure', ['entity', 'countAfter'], () => COUNT_ROWS),
  rule('measure', ['term', 'distinct?', 'countAfter'], ([of], scope) => counted(of, scope), 0.2),
  rule(
    'measure',
    ['distinct', 'term', 'countAfter'],
    ([, of], scope) => !scope.isQuantity(of) && scope.countOf(of),
    0.2,
  ),
  rule('measure', ['aggregate', '...', 'entity'], ([{ fn }]) => fn === 'sum' && COUNT_ROWS, 1),
  rule(
    'measure',
    ['aggregate', '...', 'column'],
    ([{ fn }, , of], scope) => fn === 'sum' && Boolean(scope.of(of)?.names) && scope.countOf(of),
    1,
  ),

  rule('measure', ['quantity', 'operator', 'quantity'], ([left, operator, right], scope) =>
    ifMeasure(combined(left, operator, right, scope)),
  ),
  rule('measure', ['ratio', 'of', 'quantity', 'to', 'quantity'], ([, , left, , right], scope) =>
    combined(left, '/', right, scope),
  ),
  rule('measure', ['quantity', 'to', 'quantity', 'ratio'], ([left, , right], scope) =>
    combined(left, '/', right, scope),
  ),
  rule('measure', ['quantity', 'and', 'quantity', 'ratio'], ([left, , right], scope) =>
    combined(left, '/', right, scope),
  ),
  rule(
    'measure',
    ['quantity', 'per', 'term'],
    ([left, , right], scope) =>
      scope.isAdditive(left) && scope.isAdditive(right) && combined(left, '/', right, scope),
  ),

  // Per row, a total is an average.
  rule(
    'measure',
    ['operand', 'per', 'entity'],
    ([of], scope) =>
      scope.isAdditive(of) && !scope.traits.labels.length && aggregate('average', of),
  ),
  rule(
    'measure',
    ['measure', 'per', 'entity'],
    ([measure]) => measure.kind === 'aggregate' && measure.fn === 'average' && measure,
  ),
  rule(
    'measure',
    ['aggregate', 'per', 'entity', 'hint?', 'count?', 'operand'],
    ([word, , , , , of], scope) => isAverage(word) && applied(word, of, scope),
  ),
  rule(
    'measure',
    ['per', 'entity', 'measure'],
    ([, , measure]) => measure.kind === 'aggregate' && measure.fn === 'average' && measure,
  ),
  rule(
    'measure',
    ['aggregate', 'periodic', '...', 'quantity'],
    ([word, grain, , of], scope) => isAverage(word) && averagePer(of, overTime(grain), scope),
  ),
  rule(
    'measure',
    ['aggregate', 'periodic', '...', 'entity'],
    ([word, grain], scope) => isAverage(word) && averagePer(COUNT_ROWS, overTime(grain), scope),
    0.7,
  ),
  rule('measure', ['averagePer', '...', 'quantity'], ([grain, , of], scope) =>
    averagePer(of, overTime(grain), scope),
  ),
  rule(
    'measure',
    ['averagePer', '...', 'entity'],
    ([grain], scope) => averagePer(COUNT_ROWS, overTime(grain), scope),
    0.7,
  ),
  rule(
    'measure',
    ['aggregate', 'per', 'field', 'has?', 'quantity'],
    ([word, , field, , of], scope) => isAverage(word) && averagePer(of, field, scope),
  ),
  rule(
    'measure',
    ['per', 'field', 'aggregate', 'has?', 'measure'],
    ([, field, word, , of], scope) => isAverage(word) && averagePer(of, field, scope),
  ),
  rule(
    'measure',
    ['aggregate', 'measure', 'per', 'field'],
    ([word, of, , field], scope) => isAverage(word) && averagePer(of, field, scope),
  ),
  rule(
    'measure',
    ['aggregate', 'entity', 'per', 'field'],
    ([word, , , field], scope) => isAverage(word) && averagePer(COUNT_ROWS, field, scope),
    0.7,
  ),
  // "Average sales per month" may as well ask for each month's average: this cost makes it a tie.
  rule(
    'measure',
    ['aggregate', 'operand', 'per', 'field'],
    ([word, of, , field], scope) =>
      isAverage(word) &&
      (field.kind === 'bucket' || Boolean(scope.of(field)?.names)) &&
      averagePer(of, field, scope),
    1,
  ),

  rule(
    'field',
    ['operand'],
    ([operand], scope) => operand.kind === 'column' && !scope.isQuantity(operand) && operand,
  ),
  rule('field', ['unit'], ([unit]) => bucketOf(unit), 0.3),
  rule('field', ['entity', '+unit'], ([, unit]) => bucketOf(unit), 0.4),
  rule('field', ['column', 'unit'], ([of, unit], scope) => scope.isTime(of) && bucketOf(unit, of)),
  rule(
    'field',
    ['unit', 'of', 'column'],
    ([unit, , of], scope) => scope.isTime(of) && bucketOf(unit, of),
  ),
  rule('field', ['datePart'], ([part]) => ({ kind: 'part', of: ANY_TIME, part })),
  rule('fields', ['field'], ([field]) => [field]),
  rule(
    'fields',
    ['column'],
    ([column], scope) => {
      const {
        additive,
        column: { profile },
      } = scope.of(column) ?? { column: {} };
      return (
        scope.isQuantity(column) &&
        !additive &&
        (profile?.distinct ?? Infinity) <= MAX_LIST && [column]
      );
    },
    0.4,
  ),
  rule(
    'fields',
    ['fields', 'and', 'fields'],
    ([[first, ...more], , rest]) => first && more.length === 0 && append(first, rest),
  ),
];
