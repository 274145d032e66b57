import type { ImportNote } from '@/lib/import';
import { note } from '@/server/intake/notes';
import { Footnotes, isComment } from './footnotes';
import type { Header } from './header';
import { columnKinds, firstFilled, isEmpty, quoteRow, type Row } from './rows';
import { Totals } from './totals';

type Finding = 'total_rows' | 'footnote_rows' | 'repeated_headers' | 'kept_totals' | 'short_rows';

const KIND_SAMPLE_ROWS = 40;
/** A longer run of rows that look like notes is data after all. */
const MAX_HELD_ROWS = 50;

/** Takes the rows under a header one by one, and passes on those that are data. */
export class RowSieve {
  /** The first row that was left out although it is not empty. */
  firstLeftOut: Row | undefined;
  /** A verdict depended on the sums, so it only holds if every row went through. */
  reliedOnSums = false;
  /** A total directly under the header, which was passed on before it could be checked. */
  leadingTotal: Row | undefined;

  readonly #findings = new Map<Finding, { count: number; row: number; text: string }>();
  readonly #totals: Totals;
  readonly #footnotes: Footnotes;
  #held: [Row, Finding][] = [];
  #dataRows = 0;
  #standsApart = false;
  #sawEmptyRow = false;

  constructor(
    private readonly header: Header,
    sample: Row[],
    private readonly keepFooter: boolean,
    private readonly pass: (row: Row) => void,
  ) {
    const rows = sample.slice(0, KIND_SAMPLE_ROWS);
    const kinds = columnKinds(rows, header.names.length);
    this.#totals = new Totals(header.names, kinds, rows);
    this.#footnotes = new Footnotes(kinds, rows);
  }

  take(row: Row): void {
    if (isEmpty(row)) {
      this.#sawEmptyRow = this.#standsApart = true;
    } else if (this.#repeatsHeader(row)) this.#leaveOut(row, 'repeated_headers');
    else if (this.keepFooter) this.#keep(row);
    else if (isComment(row, this.header.names.length)) this.#leaveOut(row, 'footnote_rows');
    else this.#judge(row);
  }

  /** Ends the table, and says what was left out of it. */
  finish(): ImportNote[] {
    for (const [row, finding] of this.#held.splice(0)) this.#leaveOut(row, finding);
    const leading = this.leadingTotal;
    if (leading && this.#totals.judge(leading) === 'total') this.#record(leading, 'total_rows');
    else if (leading) {
      this.#record(leading, 'kept_totals');
      this.leadingTotal = undefined;
    }
    const notes = [...this.#findings].map(([code, params]) => note(code, params));
    return this.#sawEmptyRow ? [note('empty_rows'), ...notes] : notes;
  }

  #judge(row: Row): void {
    const verdict = this.#totals.judge(row);
    if (verdict === 'total') {
      this.#release();
      this.#leaveOut(row, 'total_rows');
      this.#totals.startSection();
      this.#standsApart = true;
    } else if (verdict && this.#dataRows === 0 && this.#isLabelled(row)) {
      this.reliedOnSums = true;
      this.leadingTotal = row;
      this.#dataRows++;
      this.pass(row);
    } else if (verdict === 'closing') this.#hold(row, 'total_rows');
    else if (this.#footnotes.looksLikeOne(row, this.#standsApart)) this.#hold(row, 'footnote_rows');
    else {
      if (verdict) this.reliedOnSums = true;
      if (verdict && this.#isLabelled(row)) this.#record(row, 'kept_totals');
      this.#release();
      this.#keep(row);
    }
  }

  #isLabelled(row: Row): boolean {
    return /\p{L}/u.test(row.cells[firstFilled(row)] ?? '');
  }

  #hold(row: Row, finding: Finding): void {
    this.#held.push([row, finding]);
    if (this.#held.length > MAX_HELD_ROWS) this.#release();
  }

  #release(): void {
    if (this.#held.length > 0) for (const [row] of this.#held.splice(0)) this.#keep(row);
  }

  #keep(row: Row): void {
    if (row.cells.length <= this.header.names.findLastIndex(Boolean)) {
      this.#record(row, 'short_rows');
    }
    this.#totals.add(row);
    this.#dataRows++;
    this.#standsApart = false;
    this.pass(row);
  }

  #repeatsHeader({ cells }: Row): boolean {
    const isSame = (header: Row) => header.cells.every((cell, at) => cell === cells[at]);
    return cells.length > 1 && this.header.rows.some(isSame);
  }

  #leaveOut(row: Row, finding: Finding): void {
    if (row.number < (this.firstLeftOut?.number ?? Infinity)) this.firstLeftOut = row;
    this.#record(row, finding);
  }

  #record(row: Row, finding: Finding): void {
    const found = this.#findings.get(finding);
    if (found) found.count++;
    else this.#findings.set(finding, { count: 1, row: row.number, text: quoteRow(row) });
  }
}
