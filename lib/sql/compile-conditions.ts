import { resolvePeriod, startOf } from '@/lib/planner/calendar';
import { fold } from '@/lib/planner/lex/tokens';
import { type Expression, type Filter, isAggregated } from '@/lib/planner/plan';
import type { SqlWriter } from './compile-expressions';

type Of<Kind extends Filter['kind']> = Extract<Filter, { kind: Kind }>;

const PATTERNS = { contains: '%?%', starts: '?%', ends: '%?' };

export const oneOf = (sql: string, literals: string[], negated: boolean) =>
  literals.length === 1
    ? `${sql} ${negated ? '<>' : '='} ${literals[0]}`
    : `${sql} ${negated ? 'NOT IN' : 'IN'} (${literals.join(', ')})`;

/** Writes a plan's filters as SQL conditions. */
export class ConditionWriter {
  constructor(private readonly writer: SqlWriter) {}

  of(filter: Filter): string {
    switch (filter.kind) {
      case 'any':
      case 'all':
        return `(${filter.filters.map((one) => this.of(one)).join(filter.kind === 'any' ? ' OR ' : ' AND ')})`;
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
              ? `(${this.writer.overall(to)})`
              : this.writer.expression(to);
        return `${this.writer.stored(of)} ${filter.comparator} ${other}`;
      }
      case 'range':
        return `${this.writer.stored(filter.of)} BETWEEN ${filter.from} AND ${filter.to}`;
      case 'text':
        return this.like(filter);
      case 'missing': {
        const column = this.writer.expression(filter.of);
        return this.mayBeBlank(filter)
          ? `(${column} IS NULL OR TRIM(${this.writer.dialect.text(column)}) = '')`
          : `${column} IS NULL`;
      }
      case 'period':
        return this.period(filter);
    }
  }

  private mayBeBlank({ of }: Of<'missing'>): boolean {
    const traits = this.writer.scope.of(of);
    if (traits?.column.type !== 'text') return false;
    return (
      !traits.exhaustive ||
      Boolean(traits.column.profile?.values.some(({ value }) => fold(String(value)) === ''))
    );
  }

  /** SQL's NOT drops the rows where a value is missing, which "all but East" should keep. */
  private negation(filter: Filter): string {
    if (filter.kind === 'missing' && !this.mayBeBlank(filter))
      return `${this.writer.expression(filter.of)} IS NOT NULL`;
    if (filter.kind === 'missing') return `NOT ${this.of(filter)}`;
    if (filter.kind === 'any')
      return `(${filter.filters.map((one) => this.negation(one)).join(' AND ')})`;
    if (filter.kind !== 'values') return `NOT COALESCE(${this.of(filter)}, FALSE)`;
    const isFilled =
      this.writer.scope.table.sample?.complete &&
      this.writer.scope.of(filter.of)?.column.profile?.nulls === 0;
    return isFilled
      ? this.values(filter, true)
      : `(${this.values(filter, true)} OR ${this.writer.expression(filter.of)} IS NULL)`;
  }

  /** An engine whose LOWER knows only ASCII needs each likely spelling of the rest. */
  private spellings(text: string): string[] {
    const lower = text.toLowerCase();
    const titled = lower.replace(/(^|\s)\p{L}/gu, (letter) => letter.toUpperCase());
    const forms = [text, lower, text.toUpperCase(), titled].filter(
      (form) => form.toLowerCase() === lower,
    );
    return [...new Set(forms.map(this.writer.dialect.lower))];
  }

  private values({ of, values }: Of<'values'>, negated: boolean): string {
    const { quoteText, text } = this.writer.dialect;
    const traits = this.writer.scope.of(of);
    const column = this.writer.stored(of);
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
    const column = `LOWER(${this.writer.dialect.text(this.writer.expression(of))})`;
    const tests = this.spellings(text).map((spelling) => {
      const escaped = spelling.replace(/[%_!]/g, '!$&');
      const pattern = this.writer.dialect.quoteText(PATTERNS[match].replace('?', () => escaped));
      return `${column} LIKE ${pattern}${escaped === spelling ? '' : " ESCAPE '!'"}`;
    });
    return tests.length > 1 ? `(${tests.join(' OR ')})` : tests.join('');
  }

  private period({ of, period }: Of<'period'>): string {
    const { start, end } = resolvePeriod(period, this.writer.calendar);
    return this.between(of, start, end);
  }

  /** From the day `start` up to, but not including, `end`. */
  between(of: Expression, start?: string, end?: string): string {
    const traits = this.writer.scope.of(of);
    const literal = (day: string) => {
      if (traits?.time !== 'year' && traits?.time !== 'month') return this.writer.dialect.date(day);
      const text = day.slice(0, traits.time === 'year' ? 4 : 7);
      return traits.column.type === 'text' || traits.year
        ? this.writer.dialect.quoteText(text)
        : text;
    };
    const column =
      of.kind === 'column' && this.writer.dialect.comparesStoredTimes && !traits?.year
        ? this.writer.dialect.quoteName(of.column)
        : this.writer.expression(of);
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
