import { groupBy } from '@/lib/collections';
import type { Calendar } from '@/lib/planner/calendar';
import { fold } from '@/lib/planner/lex/tokens';
import type { Aggregate, Expression } from '@/lib/planner/plan';
import type { Scope } from '@/lib/planner/scope';
import { ConditionWriter, oneOf } from './compile-conditions';
import type { Dialect } from './dialects';

/** Writes the expressions of one SELECT. */
export class SqlWriter {
  /** Numbers whose percentiles are wanted of an engine that has none, so their rows must be ranked. */
  readonly ranked: string[] = [];
  readonly conditions = new ConditionWriter(this);

  constructor(
    readonly scope: Scope,
    readonly dialect: Dialect,
    readonly calendar: Calendar,
    /** Writes a query for one measure of the whole table. */
    readonly overall: (measure: Expression) => string,
  ) {}

  /** With `only`, aggregates take in just the rows that it keeps. */
  expression(expression: Expression, only?: string): string {
    const { dialect } = this;
    switch (expression.kind) {
      case 'column': {
        const [stored, year] = [this.stored(expression), this.scope.of(expression)?.year];
        const dash = `CASE WHEN ${stored} < 10 THEN '-0' ELSE '-' END`;
        return year ? `(${dialect.concat([this.stored(year.ref), dash, stored])})` : stored;
      }
      case 'part':
        return dialect.datePart(this.expression(expression.of), expression.part);
      case 'bucket':
        return this.bucket(expression);
      case 'aggregate':
        return this.aggregate(expression, only);
      case 'arithmetic': {
        const [left = '', right = ''] = [expression.left, expression.right].map((side) => {
          const sql = this.expression(side, only);
          return side.kind === 'arithmetic' ? `(${sql})` : sql;
        });
        return expression.operator === '/'
          ? this.divide(left, right)
          : `${left} ${expression.operator} ${right}`;
      }
    }
  }

  /** As `expression`, but a month's number stays a number and is not joined to its year. */
  stored(expression: Expression): string {
    if (expression.kind !== 'column') return this.expression(expression);
    const name = this.dialect.quoteName(expression.column);
    const schema = this.scope.of(expression)?.column;
    return schema && this.dialect.column ? this.dialect.column(name, schema) : name;
  }

  /** What rows are grouped or counted by: "east" goes with "East", as it does in a filter. */
  key(expression: Expression): string {
    const sql = this.expression(expression);
    const { type, role, profile } = this.scope.of(expression)?.column ?? {};
    // Codes that differ in case alone may well be different things.
    const isCategory = type === 'text' && role !== 'identifier';
    const values = isCategory ? (profile?.values.map(({ value }) => String(value)) ?? []) : [];
    const merges = [...groupBy(values, fold).values()].flatMap((spellings) => {
      const [usual, ...others] = spellings.map(this.dialect.quoteText);
      return others.length > 0 ? `WHEN ${oneOf(sql, others, false)} THEN ${usual}` : [];
    });
    return merges.length > 0 ? `CASE ${merges.join(' ')} ELSE ${sql} END` : sql;
  }

  divide(dividend: string, divisor: string): string {
    return `${this.dialect.double(dividend)} / NULLIF(${divisor}, 0)`;
  }

  private bucket({ of, grain, fiscal }: Extract<Expression, { kind: 'bucket' }>): string {
    const { dialect } = this;
    const time = this.expression(of);
    const stored = this.scope.of(of)?.time;
    if (stored === grain) return time;
    if (stored === 'month') {
      const year = `SUBSTR(${time}, 1, 4)`;
      const quarters = ['03', '06', '09', '12'].map(
        (last, index) => `WHEN SUBSTR(${time}, 6, 2) <= '${last}' THEN '-Q${index + 1}'`,
      );
      return grain === 'year' ? year : dialect.concat([year, `CASE ${quarters.join(' ')} END`]);
    }
    if (!fiscal) return dialect.bucket[grain](time);

    const start = this.calendar.fiscalYearStart;
    const month = dialect.datePart(time, 'month');
    const year = `(${dialect.datePart(time, 'year')} + CASE WHEN ${month} >= ${start} THEN 1 ELSE 0 END)`;
    if (grain === 'year') return year;
    const quarters = [0, 1, 2, 3].map((quarter) => {
      const months = [0, 1, 2].map((step) => ((start - 1 + quarter * 3 + step) % 12) + 1);
      return `WHEN ${month} IN (${months.join(', ')}) THEN ${quarter + 1}`;
    });
    return dialect.concat([year, "'-Q'", `CASE ${quarters.join(' ')} END`]);
  }

  private aggregate({ fn, of, fraction = 0.5 }: Aggregate, only?: string): string {
    if (!of) return only ? `COUNT(CASE WHEN ${only} THEN 1 END)` : 'COUNT(*)';
    const each = fn === 'distinct' ? this.key(of) : this.expression(of);
    const value = only ? `CASE WHEN ${only} THEN ${each} END` : each;
    if (fn === 'distinct') return `COUNT(DISTINCT ${value})`;
    if (fn === 'average') return `AVG(${this.dialect.double(value)})`;
    if (fn !== 'percentile') return `${fn.toUpperCase()}(${value})`;
    if (this.dialect.percentile) return this.dialect.percentile(value, fraction);

    if (!this.ranked.includes(value)) this.ranked.push(value);
    const { place, size } = this.rankColumns(this.ranked.indexOf(value));
    // The two rows around the percentile's place weigh by how near they are; all others, nothing.
    const weight = `GREATEST(0, 1 - ABS(${place} - ${this.dialect.double(String(fraction))} * (${size} - 1)))`;
    return `SUM(${this.dialect.double(value)} * ${weight})`;
  }

  rankColumns(index: number) {
    const { quoteName } = this.dialect;
    return { place: quoteName(`_place_${index + 1}`), size: quoteName(`_size_${index + 1}`) };
  }
}
