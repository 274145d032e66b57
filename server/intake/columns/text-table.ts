import type { ImportNote } from '@/lib/import';
import type { DecimalMark, PlainForm } from './reading';
import type { DateSystem } from './serial-dates';

export interface TextColumn {
  /** Blank when the file gives it no name. */
  header: string;
  /** The file stores numbers with fractions in it, as opposed to text that looks like them. */
  storesNumbers?: boolean;
  /** The unit that the file's own formatting gives it. */
  unit?: string;
}

export interface Cells {
  /** A query that gives the cells as text columns `c0`, `c1`…, with NULL for an empty one. */
  query: string;
  /** The same, with the `row_number` that the user would find each row at. It may be slower. */
  numbered: string;
  /** The cells that are taken to be in their plain form throughout, and come already typed. */
  ready: Set<string>;
  /**
   * Checks that, while the query runs, and returns what there is to note. If it returns nothing,
   * the query was wrong, and the table will give a better one.
   */
  confirm(): Promise<ImportNote[] | undefined>;
}

/** The rows of a table with every cell as text, which is what all text-like formats come to. */
export interface TextTable {
  columns: TextColumn[];
  /** Rows from both ends. */
  sample: string[][];
  /** Columns whose cells all have their plain form need no converting. */
  cells(forms: (PlainForm | undefined)[]): Cells;
  /** The decimal mark that the format implies. */
  decimalMark?: DecimalMark;
  dateSystem?: DateSystem;
  headerRow?: number;
  notes: ImportNote[];
}

export const cellName = (index: number) => `c${index}`;
