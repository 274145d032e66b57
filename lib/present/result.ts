import type { ResultColumn } from '@/lib/answer';
import type { Value } from '@/lib/values';

export interface PresentedResult {
  columns: ResultColumn[];
  rows: Value[][];
  truncated: boolean;
  /** How many rows there are in all, when that is known. */
  totalRows: number | null;
  /** `YYYY-MM-DD`. The period that holds it is not over. */
  today?: string;
}
