import type { TimeGrain } from '@/lib/answer';
import type { DatePart } from '@/lib/sql/dialects/dialect';
import type { Value } from '@/lib/values';
import type { Calendar, Period } from './calendar';

export interface ColumnRef {
  kind: 'column';
  table: string;
  column: string;
}

export type AggregateFunction =
  'count' | 'distinct' | 'sum' | 'average' | 'percentile' | 'min' | 'max';

export interface Aggregate {
  kind: 'aggregate';
  fn: AggregateFunction;
  /** Absent for a count of rows. */
  of?: Expression;
  /** Of a percentile: 0.5 is the median. */
  fraction?: number;
}

export interface Arithmetic {
  kind: 'arithmetic';
  operator: '+' | '-' | '*' | '/';
  left: Expression;
  right: Expression;
  /** The business word that stands for this formula, such as "profit". */
  name?: string;
  unit?: '%';
}

export type Expression =
  | ColumnRef
  | { kind: 'bucket'; of: ColumnRef; grain: TimeGrain; fiscal?: boolean }
  | { kind: 'part'; of: ColumnRef; part: DatePart }
  | Aggregate
  | Arithmetic;

export type Comparator = '=' | '>' | '>=' | '<' | '<=';
export type TextMatch = 'contains' | 'starts' | 'ends';

export type Filter =
  /** Text matches whatever its case and padding. */
  | {
      kind: 'values';
      of: Expression;
      values: Exclude<Value, null>[];
      /** They were joined by "and", which may ask for something that has them all. */
      conjoined?: boolean;
    }
  /** An aggregate on the right is taken over the whole table. */
  | { kind: 'compare'; of: Expression; comparator: Comparator; to: number | Expression }
  | { kind: 'range'; of: Expression; from: number; to: number }
  | { kind: 'text'; of: ColumnRef; match: TextMatch; text: string }
  | { kind: 'missing'; of: ColumnRef }
  | { kind: 'period'; of: ColumnRef; period: Period }
  /** Keeps every row that `filter` does not, those with a missing value too. */
  | { kind: 'not'; filter: Filter }
  | { kind: 'any' | 'all'; filters: Filter[] };

/** A further step, applied to each measure. */
export type Calculation =
  /** What `part` makes up of each group or, with no `part`, each group of the whole. */
  | { kind: 'share'; part: Filter[] }
  /** The measure on two sets of rows side by side, and how the second differs from the first. */
  | { kind: 'contrast'; from: Filter; to: Filter; change?: 'growth' | 'difference' }
  /** Each time bucket against the one `lag` buckets before it. */
  | { kind: 'lag'; lag: number; change: 'growth' | 'difference' }
  | { kind: 'running' };

export type Direction = 'ASC' | 'DESC';

interface Order {
  by: Expression | 'calculation';
  direction: Direction;
}

interface Limit {
  count: number;
  /** Keeps whatever ties with the last row: "the oldest" may be several people. */
  ties: boolean;
  /** Applies the limit within each of these groups. */
  per: Expression[];
}

/** How a question was read, as plain JSON. */
export interface QueryPlan {
  table: string;
  /** `records` has a row for each row of the table; `groups`, one for each distinct `fields`. */
  shape: 'records' | 'groups';
  fields: Expression[];
  measures: Expression[];
  filters: Filter[];
  having: Filter[];
  calculation?: Calculation;
  order?: Order;
  limit?: Limit;
  /** The answer is how many groups there are. */
  counted?: boolean;
  /** Periods are resolved against this, so a later `today` moves the relative ones. */
  calendar: Calendar;
  /** What a follow-up took over: `measures`, `fields`, `filter:COLUMN`, `having`, `order`… */
  inherited: string[];
}

export const COUNT_ROWS: Aggregate = { kind: 'aggregate', fn: 'count' };

/** Stands for a time column while a question is parsed, until resolving picks the one meant. */
export const ANY_TIME: ColumnRef = { kind: 'column', table: '', column: '' };

/** Likewise for the column that "over 1,000" is about. */
export const ANY_NUMBER: ColumnRef = { kind: 'column', table: '', column: '#' };

export const aggregate = (fn: AggregateFunction, of: Expression): Aggregate => ({
  kind: 'aggregate',
  fn,
  of,
});

export const arithmetic = (
  operator: Arithmetic['operator'],
  left: Expression,
  right: Expression,
): Arithmetic => ({ kind: 'arithmetic', operator, left, right });

export const negate = (filter: Filter): Filter =>
  filter.kind === 'not' ? filter.filter : { kind: 'not', filter };

/** Equal for parts of a plan that mean the same, however their properties are ordered. */
export function keyOf(part: unknown): string {
  if (typeof part !== 'object' || part === null) return String(JSON.stringify(part));
  if (Array.isArray(part)) return `[${part.map(keyOf).join()}]`;
  const entries = Object.entries(part).filter(([, value]) => value !== undefined);
  const properties = entries.map(([name, value]) => `${name}:${keyOf(value)}`);
  return `{${properties.sort().join()}}`;
}

export const same = (a: unknown, b: unknown) => keyOf(a) === keyOf(b);

export const unique = <Part>(parts: Part[]): Part[] => [
  ...new Map(parts.map((part) => [keyOf(part), part])).values(),
];

export function isAggregated(expression: Expression): boolean {
  if (expression.kind !== 'arithmetic') return expression.kind === 'aggregate';
  return isAggregated(expression.left) || isAggregated(expression.right);
}

export const isTimeField = ({ kind }: Expression) => kind === 'bucket' || kind === 'part';

/** The simple conditions that a filter is made of. */
export function conditionsOf(filter: Filter): Extract<Filter, { of: Expression }>[] {
  if (filter.kind === 'not') return conditionsOf(filter.filter);
  return 'filters' in filter ? filter.filters.flatMap(conditionsOf) : [filter];
}

export function columnsOf(expression: Expression): ColumnRef[] {
  if (expression.kind === 'column') return [expression];
  if (expression.kind === 'arithmetic')
    return [...columnsOf(expression.left), ...columnsOf(expression.right)];
  return expression.of ? columnsOf(expression.of) : [];
}

/** Names a filter in `QueryPlan.inherited`. A follow-up replaces the filter of the same name. */
export function filterName(filter: Filter): string {
  const names = conditionsOf(filter).flatMap(({ of }) =>
    columnsOf(of).map(({ column }) => (of.kind === 'part' ? `${column}.${of.part}` : column)),
  );
  return `filter:${[...new Set(names)].join()}`;
}
