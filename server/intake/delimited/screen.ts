import { setImmediate } from 'node:timers/promises';
import { chunksOf } from '@/server/intake/bytes';
import type { PlainForm } from '@/server/intake/columns/reading';
import { MAX_ROW_BYTES } from '@/server/intake/limits';

/** A stretch of a file that should hold nothing but rows of data. */
export interface Body {
  path: string;
  start: number;
  end: number;
  separator: string;
  lineEnd: string;
  /** In a user's file, rows that are not data may lurk among the others. */
  lookout?: {
    /** The first cell of the header, which no row of data should start with. */
    firstHeader: string;
    /** Whether a row that looks unusual is something that only the sieve can deal with. */
    needsSieve(cells: string[]): boolean;
  };
}

// The file is matched as bytes, so these spell a no-break space, a wide space and 计 in UTF-8.
const NOT_PADDED_BEFORE = '(?![ \\t\\r\\n]|\\xc2\\xa0|\\xe3\\x80\\x80)';
const NOT_PADDED_AFTER = '(?<![ \\t\\r\\n]|\\xc2\\xa0|\\xe3\\x80\\x80)';
const NOT_A_TOTAL = '(?<![Tt]otal|TOTAL|\\xe8\\xae\\xa1)';
/** Only the row-by-row reader takes the text out of `="007"`. */
const NOT_WRAPPED = '(?! *(?:="|"=""))';
const QUOTED_TEXT = '[^"]*(?:""[^"]*)*';

const LABEL_COLUMNS = 3;
/** One expression for a very wide row would be too large to compile. */
const COLUMNS_PER_EXPRESSION = 64;
const asBytes = (text: string) =>
  [...Buffer.from(text)].map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');

/**
 * Checks every cell of a long file against its column's plain form. One regular expression over
 * the raw bytes does that several times faster than SQL does cell by cell, and DuckDB can then
 * parse the columns that passed straight into their types.
 */
export class Screen {
  sawEmptyLine = false;
  readonly #separator: string;
  readonly #anyCell: RegExp;
  #rows: RegExp[] = [];

  /** A form is taken out of `forms` when a cell does not have it. */
  constructor(
    private readonly body: Body,
    readonly forms: (PlainForm | undefined)[],
  ) {
    this.#separator = asBytes(body.separator);
    this.#anyCell = new RegExp(this.#cellPattern(undefined, Infinity), 'y');
    this.#compile();
  }

  /** Returns whether the body is regular: all of its rows are data, and of one width. */
  async run(): Promise<boolean> {
    const { path, start, end, lineEnd } = this.body;
    let rest: string | undefined = '';
    let [chunks, unfinished] = [0, 0];
    for (const chunk of chunksOf(path, start, end)) {
      // The query that runs meanwhile needs this thread to get started.
      if (++chunks % 8 === 0) await setImmediate();
      rest += chunk.toString('latin1');
      // Starting a very long row over at each chunk would take quadratic time.
      if (rest.length < unfinished * 2) continue;
      rest = this.#consume(rest);
      unfinished = rest?.length ?? 0;
      if (rest === undefined || rest.length > MAX_ROW_BYTES) return false;
    }
    return rest === '' || this.#consume(rest.endsWith(lineEnd) ? rest : rest + lineEnd) === '';
  }

  #cellPattern(form: PlainForm | undefined, column: number): string {
    if (form?.pattern !== undefined) return `(?:${form.pattern}|"(?:${form.pattern})?"|)`;
    const unquoted = `[^${this.#separator}\\r\\n]`;
    const end =
      (form ? NOT_PADDED_AFTER : '') +
      (this.body.lookout && column < LABEL_COLUMNS ? NOT_A_TOTAL : '');
    const start = this.body.lookout ? NOT_WRAPPED : '';
    if (!form) return `${start}(?:"${QUOTED_TEXT}${end}"|(?! *")${unquoted}*${end})`;
    // Most cells start with a byte that cannot begin padding, which is far quicker to test.
    const first = `(?:[^\\0- "\\xc2\\xe3${this.#separator}]|${NOT_PADDED_BEFORE}[\\xc2\\xe3])`;
    return `${start}(?:${first}${unquoted}*${end}|"${NOT_PADDED_BEFORE}${QUOTED_TEXT}${end}"|)`;
  }

  #compile(): void {
    const { lookout, lineEnd } = this.body;
    const separator = this.#separator;
    const header = lookout?.firstHeader ? `|"?${asBytes(lookout.firstHeader)}"?${separator}` : '';
    const cells = this.forms.map((form, column) => {
      const opening = lookout && column === 0 ? `(?![ "${separator}]*[\\r\\n]${header})` : '';
      const closing = column === this.forms.length - 1 ? asBytes(lineEnd) : separator;
      return opening + this.#cellPattern(form, column) + closing;
    });
    const sources = [];
    while (cells.length > 0) sources.push(cells.splice(0, COLUMNS_PER_EXPRESSION).join(''));
    const repeat = sources.length === 1 ? '{1,100}' : '';
    this.#rows = sources.map((source) => new RegExp(`(?:${source})${repeat}`, 'y'));
  }

  /** Returns the unfinished row that the text ends with, or nothing at an irregular row. */
  #consume(text: string): string | undefined {
    for (let at = 0; ; ) {
      const next = this.#skipPlainRows(text, at) ?? this.#inspectRow(text, at);
      if (next === 'irregular') return undefined;
      if (next === 'unfinished') return text.slice(at);
      at = next;
    }
  }

  #skipPlainRows(text: string, start: number): number | undefined {
    let at = start;
    for (const expression of this.#rows) {
      expression.lastIndex = at;
      if (!expression.test(text)) return undefined;
      at = expression.lastIndex;
    }
    return at;
  }

  #inspectRow(text: string, start: number): number | 'irregular' | 'unfinished' {
    const { separator, lineEnd, lookout } = this.body;
    const cells: string[] = [];
    let at = start - 1;
    do {
      this.#anyCell.lastIndex = at + 1;
      const [cell] = this.#anyCell.exec(text) ?? [];
      if (cell === undefined) return text[at + 1] === '"' ? 'unfinished' : 'irregular';
      cells.push(cell);
      at = this.#anyCell.lastIndex;
    } while (text[at] === separator);
    if (!text.startsWith(lineEnd, at)) {
      return at + lineEnd.length > text.length || text[at] === '"' ? 'unfinished' : 'irregular';
    }

    // DuckDB passes over an empty line, unless it could be the one cell of a row.
    if (at === start && this.forms.length > 1) this.sawEmptyLine = true;
    else {
      const decoded = cells.map((cell) =>
        Buffer.from(cell.replace(/^"|"$/g, ''), 'latin1').toString(),
      );
      if (cells.length !== this.forms.length || lookout?.needsSieve(decoded)) return 'irregular';
      this.#dropFormsMissedBy(cells);
    }
    return at + lineEnd.length;
  }

  #dropFormsMissedBy(cells: string[]): void {
    const missed = [...cells.keys()].filter((column) => {
      const form = this.forms[column];
      return (
        form && !new RegExp(`^${this.#cellPattern(form, Infinity)}$`).test(cells[column] ?? '')
      );
    });
    for (const column of missed) this.forms[column] = undefined;
    if (missed.length > 0) this.#compile();
  }
}
