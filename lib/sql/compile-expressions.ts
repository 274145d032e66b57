import { groupBy } from '@/lib/collections';
import { type Calendar, resolvePeriod, startOf } from '@/lib/planner/calendar';
import { fold } from '@/lib/planner/lex/tokens';
import { type Aggregate, type Expression, type Filter, isAggregated } from '@/lib/planner/plan';
import type { Scope } from '@/lib/planner/scope';
import type { Dialect } from './dialects';

type Of<Kind extends Filter['kind']> = Extract<Filter, { kind: Kind }>;

const PATTERNS = { contains: '%?%', starts: '?%', ends: '%?' };

const oneOf = (sql: string, literals: string[], negated: boolean) =>
  literals.length === 1
    ? `${sql} ${negated ? '<>' : '='} ${literals[0]}`
    : `${sql} ${negated ? 'NOT IN' : 'IN'} (${literals.join(', ')})`;

/** Writes the expressions and conditions of one SELECT. */
export class SqlWriter {
  /** Numbers whose percentiles are wanted of an engine that has none, so their rows must be ranked. */
  readonly ranked: string[] = [];

  constructor(
    readonly scope: Scope,
    readonly dialect: Dialect,
    private readonly calendar: Calendar,
    /** Writes a query for one measure of the whole table. */
    private readonly overall: (measure: Expression) => string,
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
  private stored(expression: Expression): string {
    if (expression.kind !== 'column') return this.expression(expression);
    const name = this.dialect.quoteName(expression.column);
    const schema = this.scope.of(expression)?.column;
    return schema && this.dialect.column ? this.dialect.column(name, schema) : name;
  }

  /** What rows are grouped or counted by: "east" goes with "East", as it does in a filter. */
  key(expression: Expression): string {
    const sql = this.expression(expression);
    const { type, profile } = this.scope.of(expression)?.column ?? {};
    const values = type === 'text' ? (profile?.values.map(({ value }) => String(value)) ?? []) : [];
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

  condition(filter: Filter): string {
    switch (filter.kind) {
      case 'any':
      case 'all':
        return `(${filter.filters.map((one) => this.condition(one)).join(filter.kind === 'any' ? ' OR ' : ' AND ')})`;
      case 'not':
        return this.negation(filter.filter);
      case 'values':
        return this.values(filter, false);
      case 'compare': {
        const { of, to } = filter;
        const other =
          typeof to === 'number'
            ? String(to)
            : isAggregated(to) && !isAggregated(of)
              ? `(${this.overall(to)})`
              : this.expression(to);
        return `${this.stored(of)} ${filter.comparator} ${other}`;
      }
      case 'range':
        return `${this.stored(filter.of)} BETWEEN ${filter.from} AND ${filter.to}`;
      case 'text':
        return this.like(filter);
      case 'missing': {
        const column = this.expression(filter.of);
        return this.mayBeBlank(filter)
          ? `(${column} IS NULL OR TRIM(${this.dialect.text(column)}) = '')`
          : `${column} IS NULL`;
      }
      case 'period':
        return this.period(filter);
    }
  }

  private mayBeBlank({ of }: Of<'missing'>): boolean {
    const traits = this.scope.of(of);
    if (traits?.column.type !== 'text') return false;
    return (
      !traits.exhaustive ||
      Boolean(traits.column.profile?.values.some(({ value }) => fold(String(value)) === ''))
    );
  }

  /** SQL's NOT drops the rows where a value is missing, which "all but East" should keep. */
  private negation(filter: Filter): string {
    if (filter.kind === 'missing' && !this.mayBeBlank(filter))
      return `${this.expression(filter.of)} IS NOT NULL`;
    if (filter.kind === 'missing') return `NOT ${this.condition(filter)}`;
    if (filter.kind === 'any')
      return `(${filter.filters.map((one) => this.negation(one)).join(' AND ')})`;
    if (filter.kind !== 'values') return `NOT COALESCE(${this.condition(filter)}, FALSE)`;
    const isFilled =
      this.scope.table.sample?.complete && this.scope.of(filter.of)?.column.profile?.nulls === 0;
    return isFilled
      ? this.values(filter, true)
      : `(${this.values(filter, true)} OR ${this.expression(filter.of)} IS NULL)`;
  }

  /** An engine whose LOWER knows only ASCII needs each likely spelling of the rest. */
  private spellings(text: string): string[] {
    const lower = text.toLowerCase();
    const titled = lower.replace(/(^|\s)\p{L}/gu, (letter) => letter.toUpperCase());
    const forms = [text, lower, text.toUpperCase(), titled].filter(
      (form) => form.toLowerCase() === lower,
    );
    return [...new Set(forms.map(this.dialect.lower))];
  }

  private values({ of, values }: Of<'values'>, negated: boolean): string {
    const { quoteText, text } = this.dialect;
    const traits = this.scope.of(of);
    const column = this.stored(of);
    if (traits?.column.type !== 'text')
      return oneOf(
        column,
        values.map((value) =>
          typeof value === 'string' ? quoteText(value) : String(value).toUpperCase(),
        ),
        negated,
      );

    const wanted = values.map((value) => fold(String(value)));
    const stored = (traits.column.profile?.values ?? [])
      .map(({ value }) => String(value))
      .filter((value) => wanted.includes(fold(value)));
    if (traits.exhaustive && wanted.every((value) => stored.some((one) => fold(one) === value)))
      return oneOf(column, stored.map(quoteText), negated);
    const spellings = [...values.map(String), ...stored].flatMap((value) =>
      this.spellings(value.trim()),
    );
    return oneOf(`LOWER(TRIM(${text(column)}))`, [...new Set(spellings)].map(quoteText), negated);
  }

  private like({ of, match, text }: Of<'text'>): string {
    const column = `LOWER(${this.dialect.text(this.expression(of))})`;
    const tests = this.spellings(text).map((spelling) => {
      const escaped = spelling.replace(/[%_!]/g, '!$&');
      const pattern = this.dialect.quoteText(PATTERNS[match].replace('?', () => escaped));
      return `${column} LIKE ${pattern}${escaped === spelling ? '' : " ESCAPE '!'"}`;
    });
    return tests.length > 1 ? `(${tests.join(' OR ')})` : tests.join('');
  }

  private period({ of, period }: Of<'period'>): string {
    const { start, end } = resolvePeriod(period, this.calendar);
    return this.between(of, start, end);
  }

  /** From the day `start` up to, but not including, `end`. */
  between(of: Expression, start?: string, end?: string): string {
    const traits = this.scope.of(of);
    const literal = (day: string) => {
      if (traits?.time !== 'year' && traits?.time !== 'month') return this.dialect.date(day);
      const text = day.slice(0, traits.time === 'year' ? 4 : 7);
      return traits.column.type === 'text' || traits.year ? this.dialect.quoteText(text) : text;
    };
    const column =
      of.kind === 'column' && this.dialect.comparesStoredTimes && !traits?.year
        ? this.dialect.quoteName(of.column)
        : this.expression(of);
    // "Year to date" takes in the month that is under way.
    const isMidway =
      end && traits?.time && traits.time !== 'date' && startOf(end, traits.time) < end;
    return [
      start && `${column} >= ${literal(start)}`,
      end && `${column} ${isMidway ? '<=' : '<'} ${literal(end)}`,
    ]
      .filter(Boolean)
      .join(' AND ');
  }
}
