import type { ColumnHint } from '@/lib/answer';
import { capitalize, type Phrasing } from '@/lib/planner/phrasing';
import type { Calculation, Expression, QueryPlan } from '@/lib/planner/plan';
import type { Scope } from '@/lib/planner/scope';
import type { SqlWriter } from './compile-expressions';

/** A column of the result. */
export interface Output {
  /** What a plan's `order` calls it. */
  source?: Expression | 'calculation';
  sql: string;
  /** The table's own name for a column shown as it is. Others are named after their label. */
  name?: string;
  hint: ColumnHint & { label: string };
}

function unitOf(expression: Expression, scope: Scope): string | undefined {
  if (expression.kind === 'aggregate')
    return expression.of && expression.fn !== 'distinct' ? unitOf(expression.of, scope) : undefined;
  if (expression.kind !== 'arithmetic') return scope.of(expression)?.column.unit;
  const [left, right] = [unitOf(expression.left, scope), unitOf(expression.right, scope)];
  if (expression.operator === '*') return left ?? right;
  return expression.unit ?? (expression.operator === '/' && right ? undefined : left);
}

export function fieldOutput(
  field: Expression,
  plan: QueryPlan,
  writer: SqlWriter,
  phrasing: Phrasing,
): Output {
  const { scope } = writer;
  const label = capitalize(phrasing.expression(field));
  const sql = plan.shape === 'groups' ? writer.key(field) : writer.expression(field);
  const output = { source: field, sql };
  if (field.kind === 'bucket')
    return { ...output, hint: { label, role: 'time', grain: field.grain } };
  const column = scope.of(field)?.column;
  const isQuantity = scope.isQuantity(field);
  const role = isQuantity
    ? plan.measures.length > 0
      ? 'dimension'
      : 'measure'
    : (column?.role ?? 'dimension');
  return {
    ...output,
    name: column?.name,
    hint: {
      label,
      role,
      unit: unitOf(field, scope),
      ...(role === 'measure' ? { additive: false } : {}),
    },
  };
}

/** `window` is how a running total goes through the rows. */
export function measureOutputs(
  measure: Expression,
  calculation: Calculation | undefined,
  window: string,
  writer: SqlWriter,
  phrasing: Phrasing,
): Output[] {
  const { scope } = writer;
  const { wording } = phrasing;
  const name = phrasing.expression(measure);
  const additive = scope.isAdditive(measure);
  const output = (
    sql: string,
    label: string,
    more: Partial<ColumnHint> = {},
    source?: Output['source'],
  ): Output => ({
    source,
    sql,
    hint: {
      role: 'measure',
      unit: unitOf(measure, scope),
      additive,
      ...more,
      label: capitalize(label),
    },
  });
  const plain = () => output(writer.expression(measure), name, {}, measure);
  const fraction = { unit: '%', additive: false };
  // A part with no rows has a total of zero, where SUM gives NULL.
  const partial = (only: string) => {
    const sql = writer.expression(measure, only);
    return measure.kind === 'aggregate' && measure.fn === 'sum' ? `COALESCE(${sql}, 0)` : sql;
  };

  switch (calculation?.kind) {
    case undefined:
    case 'lag':
      return [plain()];
    case 'running':
      return [
        plain(),
        output(
          `SUM(${plain().sql}) OVER (${window})`,
          wording.running(name),
          { additive: false },
          'calculation',
        ),
      ];
    case 'share': {
      const whole = plain();
      if (calculation.part.length === 0)
        return [
          whole,
          output(
            writer.divide(whole.sql, `SUM(${whole.sql}) OVER ()`),
            wording.share(name),
            { ...fraction, share: true },
            'calculation',
          ),
        ];
      const part = partial(
        calculation.part.map((filter) => writer.conditions.of(filter)).join(' AND '),
      );
      const sides = wording.and(calculation.part.map((filter) => phrasing.side(filter)));
      return [
        output(
          writer.divide(part, whole.sql),
          wording.aside(wording.share(name), sides),
          fraction,
          'calculation',
        ),
      ];
    }
    case 'contrast': {
      const { change } = calculation;
      const [from, to] = [calculation.from, calculation.to].map((side) =>
        output(partial(writer.conditions.of(side)), wording.aside(name, phrasing.side(side))),
      );
      if (!from || !to) return [];
      return change
        ? [from, to, changeOutput(change, from.sql, to, name, writer, phrasing)]
        : [from, to];
    }
  }
}

/** Growth is measured against the size of the earlier figure, so a smaller loss is growth. */
export function changeOutput(
  change: 'growth' | 'difference',
  before: string,
  after: Output,
  name: string,
  writer: SqlWriter,
  { wording }: Phrasing,
): Output {
  const difference = `(${after.sql} - ${before})`;
  const label = capitalize(wording[change](name));
  return change === 'growth'
    ? {
        source: 'calculation',
        sql: writer.divide(difference, `ABS(${before})`),
        hint: { role: 'measure', unit: '%', additive: false, label },
      }
    : { source: 'calculation', sql: difference, hint: { ...after.hint, label } };
}
