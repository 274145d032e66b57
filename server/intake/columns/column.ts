import type { ImportNote } from '@/lib/import';
import { note } from '@/server/intake/notes';
import { parseDate } from './date-text';
import { namesKey } from './identifiers';
import { type Conventions, type Evidence, infer } from './infer';
import { ambiguityQuestion, type OddValues, oddValuesQuestion } from './questions';
import { asText, type PlainForm, type Reading } from './reading';
import type { TextColumn } from './text-table';

/** Up to this share, values that do not fit are more likely slips than a sign of a text column. */
const MAX_ODD_SHARE = 0.05;

/** One column on its way from text to a type: a reading, revised as values contradict it. */
export class Column {
  /** Undefined while it has shown no value. */
  reading: Reading | undefined;
  /** Values that do not fit are to be read as missing. */
  forgiving = false;
  question: ReturnType<typeof oddValuesQuestion> | undefined;
  #oddNote: ImportNote | undefined;
  #settled = false;

  constructor(
    readonly cell: string,
    readonly source: TextColumn,
    readonly evidence: Evidence,
  ) {}

  get name(): string {
    return this.evidence.name;
  }

  get notes(): ImportNote[] {
    return [this.reading?.note, this.#oddNote].flatMap((found) => found ?? []);
  }

  /** A column with no header is left out until it shows a value. */
  get isKept(): boolean {
    const { sample, misfits } = this.evidence;
    return this.source.header !== '' || sample.length + misfits.length > 0;
  }

  /** With no reading, only empty cells are as expected. */
  get plainForm(): PlainForm | undefined {
    return this.reading ? this.reading.plain : { type: 'VARCHAR', pattern: '(?!)' };
  }

  /** Whether a value could still contradict the reading. */
  get isOpen(): boolean {
    return !this.#settled && (!this.reading || this.reading.parse !== undefined);
  }

  /** Reads the evidence again, and returns whether that changed which values fit. */
  reconsider(conventions: Conventions): boolean {
    if (this.#settled) return false;
    const rule = () => this.reading && (this.reading.parse?.(this.cell) ?? 'text');
    const before = rule();
    this.reading = infer(this.evidence, conventions);
    const ambiguity = this.reading?.ambiguity;
    this.question = ambiguity && ambiguityQuestion(this.name, ambiguity);
    return rule() !== before;
  }

  /** Decides what becomes of values that no reading fits. */
  settle(odd: OddValues, { whenAmbiguous }: Conventions): void {
    this.#settled = true;
    const { reading, name: column } = this;
    const { choice } = this.evidence;
    if (!reading) return;
    const details = { column, count: odd.count, example: odd.example, row: odd.row };
    const isSlip = this.#isSlip(odd);
    // Which values are odd can only be told once the ambiguity is settled.
    if (reading.ambiguity && isSlip) this.reading = asText();
    else if (choice.oddValuesAsMissing ?? (isSlip && whenAmbiguous.oddValuesAsMissing)) {
      this.forgiving = true;
      this.#oddNote = note('odd_values', details);
    } else {
      const prefersText =
        (choice.oddValuesAsMissing ?? whenAmbiguous.oddValuesAsMissing) === false ||
        whenAmbiguous.type === 'text';
      const asks = isSlip && !prefersText;
      this.question = asks ? oddValuesQuestion(column, reading, odd) : undefined;
      this.reading = asText(asks ? undefined : note('mixed_values', details));
    }
  }

  #isSlip({ count, outOf, example }: OddValues): boolean {
    const { choice, earlier, name } = this.evidence;
    if (choice.type ?? earlier.type) return true;
    if (namesKey(name)) return false;
    // In a short column, one word among numbers is a slip, where `A7` would make them codes.
    const isCode = /^(?=.*\d)(?=.*[a-z])[\w-]+$/i.test(example) && !parseDate(example);
    return count <= outOf * MAX_ODD_SHARE || (count === 1 && !isCode);
  }
}
