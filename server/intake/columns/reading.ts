import type { ColumnChoice, ImportNote } from '@/lib/import';
import type { ColumnType } from '@/lib/values';

export type DecimalMark = NonNullable<ColumnChoice['decimalMark']>;
export type DateOrder = NonNullable<ColumnChoice['dateOrder']>;

/** Two or more ways to read a column, between which its values do not decide. */
export type Ambiguity =
  | { about: 'decimalMark'; example: string }
  | { about: 'dateOrder'; example: string; orders: DateOrder[] };

/** The spelling in which a program would write a column, which DuckDB can parse unaided. */
export interface PlainForm {
  type: string;
  storedAs?: string;
  /** A regular expression for the values. Text has none: any will do that is not padded. */
  pattern?: string;
}

/**
 * A way to read a column's text. It is inferred from a sample and accepts little more than the
 * sample showed, so that a value which would change the inference cannot pass unnoticed.
 */
export interface Reading {
  type: ColumnType;
  /** SQL for the value of trimmed text, which is NULL when the text does not fit. Text has none. */
  parse?: (text: string) => string;
  plain?: PlainForm;
  /** The column stays text while every value fits `parse`. */
  ambiguity?: Ambiguity;
  readAs?: ColumnChoice;
  unit?: string;
  note?: ImportNote;
}

export const asText = (note?: ImportNote): Reading => ({
  type: 'text',
  plain: { type: 'VARCHAR' },
  readAs: { type: 'text' },
  note,
});

/** The candidates that share the highest score. */
export function best<Candidate>(candidates: Candidate[], score: (candidate: Candidate) => number) {
  const scores = candidates.map(score);
  const top = Math.max(...scores);
  return candidates.filter((_, index) => scores[index] === top);
}

export function countOf<Item>(items: Item[], test: (item: Item) => unknown): number {
  return items.reduce((count, item) => (test(item) ? count + 1 : count), 0);
}
