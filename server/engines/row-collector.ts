import type { Value } from '@/lib/values';
import { engineProblem } from './problems';

const MAX_RESULT_MEGABYTES = 256;
const BYTES_PER_CELL = 8;

/** Gathers an engine's streamed rows up to a query's limit, and refuses a result too heavy to hold. */
export class RowCollector {
  readonly rows: Value[][] = [];
  truncated = false;
  #bytes = 0;

  constructor(private readonly maxRows: number) {}

  /** Returns false once the engine should stop reading. */
  add(row: Value[]): boolean {
    if (this.rows.length >= this.maxRows) {
      this.truncated = true;
      return false;
    }
    for (const value of row) {
      this.#bytes += typeof value === 'string' ? value.length : BYTES_PER_CELL;
    }
    if (this.#bytes > MAX_RESULT_MEGABYTES * 2 ** 20) {
      throw engineProblem('result_too_large', { megabytes: MAX_RESULT_MEGABYTES });
    }
    this.rows.push(row);
    return true;
  }
}
