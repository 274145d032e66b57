import { quoteText } from '@/lib/sql/quote';

/** What people and programs write for "no value". In a text column these are ordinary words. */
const MISSING_MARKERS = new Set(
  `na n/a n.a. n.a <na> nan nat null (null) none nil \\n - -- --- – — —— － . .. … ? / 无 空 暂无
   #n/a #div/0! #value! #ref! #name? #num! #null!`.split(/\s+/),
);

export const isMissing = (text: string) => MISSING_MARKERS.has(text.toLowerCase());

export const isMissingSql = (text: string) =>
  `lower(${text}) IN (${[...MISSING_MARKERS].map(quoteText).join(', ')})`;

const PADDING = ' \t\r\n\u00a0\u3000';
const PADDING_CODES = [...PADDING].map((character) => character.charCodeAt(0)).join(', ');

/** Trimming is slow, so it pays to look at the ends first. `onTrim` runs when there is padding. */
export function trimmedSql(cell: string, onTrim = 'true'): string {
  const ends = [cell, `${cell}[-1]`].map((end) => `unicode(${end}) IN (${PADDING_CODES})`);
  const trimmed = `nullif(trim(${cell}, ${quoteText(PADDING)}), '')`;
  return `CASE WHEN ${ends.join(' OR ')} THEN if(${onTrim}, ${trimmed}, NULL) ELSE ${cell} END`;
}

/** A pattern in the syntax that JavaScript and DuckDB share, so that both agree on what fits. */
export class Pattern {
  readonly #regExp: RegExp;

  constructor(private readonly source: string) {
    this.#regExp = new RegExp(`^(?:${source})$`, 'i');
  }

  test(text: string): boolean {
    return this.#regExp.test(text);
  }

  match(text: string): RegExpExecArray | null {
    return this.#regExp.exec(text);
  }

  testSql(text: string): string {
    return `regexp_full_match(${text}, ${quoteText(this.source)}, 'i')`;
  }

  replaceSql(text: string, replacement: string): string {
    const whole = quoteText(`^(?:${this.source})$`);
    return `regexp_replace(${text}, ${whole}, ${quoteText(replacement)}, 'i')`;
  }
}
