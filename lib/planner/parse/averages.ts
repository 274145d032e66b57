import type { AggregateWord, Meanings } from '@/lib/planner/meanings';
import { ANY_TIME, aggregate, arithmetic, COUNT_ROWS, type Expression } from '@/lib/planner/plan';
import type { Scope } from '@/lib/planner/scope';
import { applied } from './measures';
import { rule } from './rule';

/** The average of the totals of each day or customer that has any rows. */
function averagePer(total: Expression, field: Expression, scope: Scope): Expression | false {
  const measure = scope.summarize(total);
  const divides = field.kind === 'bucket' || (field.kind === 'column' && !scope.isQuantity(field));
  return divides && scope.isAdditive(measure) && arithmetic('/', measure, scope.countOf(field));
}

const isAverage = ({ fn }: AggregateWord) => fn === 'average';

const overTime = (grain: Meanings['periodic']): Expression => ({
  kind: 'bucket',
  of: ANY_TIME,
  grain,
});

export const AVERAGE_RULES = [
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
    ['aggregate', 'per', 'entity', 'hint?', 'howMany?', 'operand'],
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
    ['aggregate', 'per', 'field', 'has?', 'tally'],
    ([word, , field, , of], scope) => isAverage(word) && averagePer(of, field, scope),
  ),
  rule(
    'measure',
    ['per', 'field', 'aggregate', 'has?', 'tally'],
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
];
