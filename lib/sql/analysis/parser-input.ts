import type { DialectName } from '@/lib/catalog/types';
import { quoteText } from '@/lib/sql/quote';
import { spellingOf } from './names';
import { isSymbol, type Token } from './tokens';

const PLAIN_WORD = /^[\p{L}_][\p{L}\d_]*$/u;
const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

function respell(token: Token, previous: Token | undefined, dialect: DialectName): string {
  switch (token.kind) {
    case 'string':
      return quoteText(token.value.replaceAll('\\', '/')).replace(/^'''/, "' ''");
    case 'word':
    case 'name': {
      if (token.kind === 'word' && PLAIN_WORD.test(token.text)) return token.text;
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
 */
export function parserInput(tokens: Token[], dialect: DialectName) {
  const tokenAt = new Map<number, number>();
  let text = '';
  let codePoints = 0;
  tokens.forEach((token, index) => {
    const gap = token.gap && ' ';
    const spelling = respell(token, tokens[index - 1], dialect);
    tokenAt.set(codePoints + gap.length, index);
    text += gap + spelling;
    codePoints += gap.length + spelling.length - (spelling.match(SURROGATE_PAIR)?.length ?? 0);
  });
  return { text, tokenAt };
}
