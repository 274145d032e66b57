import type { ImportNote } from '@/lib/import';
import type { DecimalMark } from './reading';

export interface TextColumn {
  /** Blank when the file gives it no name. */
  header: string;
  /** The file stores numbers with fractions in it, as opposed to text that looks like them. */
  storesNumbers?: boolean;
  /** The unit that the file's own formatting gives it. */
  unit?: string;
}

/** The rows of a table with every cell as text, which is what all text-like formats come to. */
export interface TextTable {
  columns: TextColumn[];
  /** A query that gives the cells as `c0`, `c1`…, with NULL for an empty one. */
  cells: string;
  /** The same, with the `row_number` that the user would find each row at. It may be slower. */
  numberedCells: string;
  /** Rows from both ends. */
  sample: string[][];
  /** Empty rows have yet to be left out. */
  mayHaveEmptyRows?: boolean;
  /** The decimal mark that the format implies. */
  decimalMark?: DecimalMark;
  headerRow?: number;
  notes: ImportNote[];
}

export const cellName = (index: number) => `c${index}`;
