import type { DialectName } from '@/lib/catalog/types';
import { quoteText } from '@/lib/sql/quote';
import { spellingOf } from './names';
import { isSymbol, type Token } from './tokens';
import { words } from './words';

const PLAIN_WORD = /^[\p{L}_][\p{L}\d_]*$/u;
const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

/** The parser reserves these, though engines take them as names. None of them introduces a table. */
const SOFT_KEYWORDS = words(`
  after alter always before begin cache cascade cluster comment commit connect cube current cycle
  database date declare distribute domain drop each escape exclude execute filter final first
  following function generated grant groups identity if ignore increment index input instead
  interval keep key lambda language last leading load local match materialized maxvalue merge minus
  minvalue mod new next no nulls of old operator ordinality others over owned percent pragma
  preceding prepare preserve prior procedure range referencing refresh replace respect restart
  restrict returns revoke rollback rollup row rows sample savepoint schema sequence set settings
  sort start statement system temp temporary ties time timestamp top trailing transaction trigger
  truncate type unbounded use view within`);

export const isSoftKeyword = (token: Token | undefined) =>
  token?.kind === 'word' && SOFT_KEYWORDS.has(token.value);

function respell(
  token: Token,
  previous: Token | undefined,
  isName: boolean,
  dialect: DialectName,
): string {
  switch (token.kind) {
    case 'string':
      return quoteText(token.value.replaceAll('\\', '/')).replace(/^'''/, "' ''");
    case 'word':
    case 'name': {
      if (token.kind === 'word' && !isName && PLAIN_WORD.test(token.text)) return token.text;
      const quote = dialect === 'mysql' ? '`' : '"';
      return quote + spellingOf(token).replace(/["`\\]/g, '_') + quote;
    }
    default:
      // The parser lacks DuckDB's `//`, and would read `{#` as the start of a comment.
      if (token.text === '/' && isSymbol(previous, '/') && !token.gap) return '';
      return token.text === '#' && isSymbol(previous, '{') ? ' #' : token.text;
  }
}

/**
 * The text that the parser is given. It holds no comment, escape or unusual quoting, so the
 * parser cannot split it otherwise than `tokenize` did. Exact names and values are in the tokens.
 * `names` holds the indexes of words that are to be read as names.
 */
export function parserInput(tokens: Token[], dialect: DialectName, names: ReadonlySet<number>) {
  const tokenAt = new Map<number, number>();
  let text = '';
  let codePoints = 0;
  tokens.forEach((token, index) => {
    const gap = token.gap && ' ';
    const isName = names.has(index) || (isSoftKeyword(token) && isSymbol(tokens[index + 1], '.'));
    const spelling = respell(token, tokens[index - 1], isName, dialect);
    tokenAt.set(codePoints + gap.length, index);
    text += gap + spelling;
    codePoints += gap.length + spelling.length - (spelling.match(SURROGATE_PAIR)?.length ?? 0);
  });
  return { text, tokenAt };
}
