import { isMissing } from '@/server/intake/columns/cells';
import { namesKey } from '@/server/intake/columns/identifiers';
import { parseNumber } from '@/server/intake/columns/number-text';
import { possibleMarks } from '@/server/intake/columns/numbers';
import type { DecimalMark } from '@/server/intake/columns/reading';
import { type CellKind, cellAt, firstFilled, type Row } from './rows';

/** Nobody is named this. */
const SURE_LABEL =
  /^(grand ?totals?|sub-? ?totals?|totals? ?[:：]|[合总小共總]\s*[计計] ?[:：]?)$/i;
/** A company or a category may be. */
const LABEL = /^(totals?|sum|overall|summe|gesamt|汇总|总和|总额|累计) ?[:：]?$/i;
const PHRASE = /^((grand |sub-?)?totals?\b|[合总小]计)|(\b(sub)?total|[合总小]计|汇总) ?[:：]?$/i;
const AVERAGE = /^(average|avg\.?|mean|平均值?|均值) ?[:：]?$/i;
export const ANY_LABEL = new RegExp(
  [SURE_LABEL, LABEL, PHRASE, AVERAGE].map((r) => r.source).join('|'),
  'i',
);
const FILLER = /^(all|全部)$/i;
/** Smaller sums are matched by chance too easily for one column to prove anything. */
const TELLING_SUM = 50;

/**
 * `total`: it sums up other rows. `closing`: it does if no data follows. `unproven`: it looks
 * like a total, but its figures do not bear that out.
 */
type Verdict = 'total' | 'closing' | 'unproven' | undefined;

class Tally {
  rows = 0;
  sum = 0;
  largest = 0;

  add(value: number): void {
    this.rows++;
    this.sum += value;
    this.largest = Math.max(this.largest, Math.abs(value));
  }
}

interface Measure {
  column: number;
  mark: DecimalMark;
  all: Tally;
  /** Since the last subtotal. */
  section: Tally;
}

/** Keeps running sums of a table's measures, to tell a row of totals from a row of data. */
export class Totals {
  readonly #measures: Measure[];
  readonly #others: number[];
  /** The other columns that have had a value in every row so far. */
  #required: number[];

  constructor(names: string[], kinds: (CellKind | undefined)[], sample: Row[]) {
    const columns = [...names.keys()];
    const isMeasure = (at: number) => kinds[at] === 'number' && !namesKey(names[at] ?? '');
    this.#measures = columns.filter(isMeasure).map((column) => ({
      column,
      mark: possibleMarks(sample.map((row) => cellAt(row, column)))[0] ?? '.',
      all: new Tally(),
      section: new Tally(),
    }));
    this.#others = columns.filter((column) => !isMeasure(column));
    this.#required = this.#others.filter((column) => kinds[column]);
  }

  add(row: Row): void {
    for (const { column, mark, all, section } of this.#measures) {
      const text = row.cells[column];
      if (!text) continue;
      const plain = mark === '.' ? Number(text) : Number.NaN;
      const value = Number.isNaN(plain) ? parseNumber(text.trim(), mark)?.value : plain;
      if (value === undefined) continue;
      all.add(value);
      section.add(value);
    }
    if (this.#required.some((column) => !row.cells[column])) {
      this.#required = this.#required.filter((column) => row.cells[column]);
    }
  }

  startSection(): void {
    for (const measure of this.#measures) measure.section = new Tally();
  }

  judge(row: Row): Verdict {
    const first = firstFilled(row);
    const label = [cellAt(row, first), cellAt(row, first + 1)].find((text) => ANY_LABEL.test(text));
    if (!label && first <= (this.#required[0] ?? Infinity)) return undefined;

    const isBlank = (text: string) => text === '' || isMissing(text) || FILLER.test(text);
    const others = this.#others.map((column) => cellAt(row, column));
    const hasDetails = others.some((text) => text !== label && !isBlank(text));
    const repeatsLabel = others.filter((text) => text === label).length > 1;
    const hasGaps = repeatsLabel || this.#required.some((column) => isBlank(cellAt(row, column)));
    const figures = this.#figuresOf(row);
    const addsUp = (minRows: number) => {
      const matching = figures.filter(({ matches, measure: { all, section } }) =>
        [all, section].some(({ rows, sum }) => rows >= minRows && sum !== 0 && matches(sum)),
      );
      const isTelling = matching.some(({ value }) => hasGaps || Math.abs(value) >= TELLING_SUM);
      return isTelling || (matching.length > 0 && matching.length === figures.length);
    };

    if (!label) return hasDetails ? undefined : addsUp(3) ? 'closing' : 'unproven';
    if (SURE_LABEL.test(label)) return !hasDetails || addsUp(1) ? 'total' : undefined;
    if (hasDetails) return hasGaps && addsUp(2) ? 'total' : undefined;
    if (AVERAGE.test(label)) {
      const isMean = figures.some(({ matches, measure: { all } }) => matches(all.sum / all.rows));
      const followsTotal = this.#measures.every(({ section }) => section.rows === 0);
      return isMean && (hasGaps || followsTotal || figures.length > 1) ? 'closing' : 'unproven';
    }
    if (addsUp(hasGaps ? 1 : 2)) return 'total';
    if (!LABEL.test(label)) return 'unproven';
    // A total is often stale or taken over filtered rows, but it is still the largest figure.
    const isLargest = figures.some(({ value, measure }) => Math.abs(value) > measure.all.largest);
    return addsUp(1) || (hasGaps && (isLargest || figures.length === 0)) ? 'closing' : 'unproven';
  }

  #figuresOf(row: Row) {
    return this.#measures.flatMap((measure) => {
      const number = parseNumber(cellAt(row, measure.column), measure.mark);
      if (!number) return [];
      const { value, fraction } = number;
      // A total may be rounded, or be the total of rows that are shown rounded.
      const rounding = number.suffix ? 0 : 0.5 * 10 ** -fraction.length;
      const slack = rounding + Math.abs(value) * (number.suffix ? 1e-2 : 1e-4);
      return { measure, value, matches: (sum: number) => Math.abs(sum - value) <= slack };
    });
  }
}
