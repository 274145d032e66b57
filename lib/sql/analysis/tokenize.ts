import type { DialectName } from '@/lib/catalog/types';
import { quoteText } from '@/lib/sql/quote';
import type { Token, TokenKind } from './tokens';

interface Lexis {
  lineComment: string;
  nestedComments: boolean;
  nameQuotes: string;
  /** `$tag$...$tag$` and `E'...'`. */
  postgresStrings: boolean;
  /** `"..."` is a string too, and a backslash escapes in both kinds. */
  mysqlStrings: boolean;
  /** The engine wants quotes around a Chinese name, so they are added. */
  asciiWords?: boolean;
  digitsStartNames?: boolean;
}

// DuckDB reads these as spaces and the others as letters, so the engines are sent none of them.
const WIDE_SPACES = '\\u00a0\\u2000-\\u200f\\u2028\\u2029\\u202f\\u205f\\u2060\\u3000\\ufeff';
const LETTER = `(?:[A-Za-z_]|[^\\0-\\x7f${WIDE_SPACES}])`;
const sticky = (source: string) => new RegExp(source, 'y');

const WORD = sticky(`${LETTER}(?:[\\w$]|${LETTER})*`);
const WORD_TAIL = sticky(`(?:[\\w$]|${LETTER})+`);
const NUMBER = /0x[\da-f]+|0b[01]+|(?:\d+(?:_\d+)*(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?/iy;
const DOLLAR_TAG = sticky(`\\$(?:${LETTER}(?:\\d|${LETTER})*)?\\$`);
const SYMBOL = /[!#$%&()*+,\-./:;<=>?@[\]^{|}~]/;
const NON_ASCII = /\P{ASCII}/u;
const PLAIN_SPACE = /^[ \t\r\n]*$/;

const STANDARD: Lexis = {
  lineComment: '--[^\\r\\n]*',
  nestedComments: false,
  nameQuotes: '"',
  postgresStrings: false,
  mysqlStrings: false,
};
const POSTGRES: Lexis = { ...STANDARD, nestedComments: true, postgresStrings: true };

const withSpace = (lexis: Lexis) => ({
  ...lexis,
  space: sticky(`[ \\t\\r\\n\\f\\v${WIDE_SPACES}]+|${lexis.lineComment}`),
});

const LEXIS = {
  duckdb: withSpace(POSTGRES),
  postgres: withSpace(POSTGRES),
  trino: withSpace({ ...STANDARD, asciiWords: true }),
  sqlite: withSpace({ ...STANDARD, lineComment: '--[^\\n]*', nameQuotes: '"`[' }),
  mysql: withSpace({
    ...STANDARD,
    lineComment: '(?:#|--(?![^\\0- ]))[^\\n]*',
    nameQuotes: '`',
    mysqlStrings: true,
    digitsStartNames: true,
  }),
} satisfies Record<DialectName, Lexis>;

function matchAt(pattern: RegExp, sql: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(sql)?.[0];
}

function endOfComment(sql: string, start: number, nested: boolean): number | undefined {
  let depth = 1;
  for (let at = start + 2; at < sql.length; at++) {
    if (sql.startsWith('*/', at)) depth--;
    else if (nested && sql.startsWith('/*', at)) depth++;
    else continue;
    at++;
    if (depth === 0) return at + 1;
  }
  return undefined;
}

type Lexeme = Pick<Token, 'kind' | 'text' | 'value'> & { length: number };

const verbatim = (kind: TokenKind, text: string, value = text): Lexeme => ({
  kind,
  text,
  value,
  length: text.length,
});

const asName = (word: string, { nameQuotes: [quote] }: Lexis): Lexeme => ({
  ...verbatim('name', word),
  text: quote + word + quote,
});

/** An escaped quote is respelled as a doubled one, which reads alike under any server setting. */
function readQuoted(kind: TokenKind, sql: string, start: number, backslashes: boolean): Lexeme {
  const open = sql.charAt(start);
  const close = open === '[' ? ']' : open;
  let value = '';
  for (let at = start + 1; at < sql.length; at++) {
    const character = sql.charAt(at);
    if (backslashes && character === '\\') {
      const escaped = sql.charAt(++at);
      value += escaped === close ? close : character + escaped;
    } else if (character !== close) value += character;
    else if (open === close && sql[at + 1] === close) value += sql.charAt(++at);
    else {
      const text = open + value.replaceAll(close, close + close) + close;
      return { kind, text, value, length: at + 1 - start };
    }
  }
  return verbatim('broken', sql.slice(start));
}

function readDollarQuoted(sql: string, start: number, tag: string): Lexeme {
  const end = sql.indexOf(tag, start + tag.length);
  if (end < 0) return verbatim('broken', sql.slice(start));
  const value = sql.slice(start + tag.length, end);
  return { kind: 'string', text: quoteText(value), value, length: end + tag.length - start };
}

function readLexeme(sql: string, at: number, lexis: Lexis): Lexeme {
  const first = sql.charAt(at);
  const word = matchAt(WORD, sql, at);
  if (word) {
    const value = word.toLowerCase();
    if (lexis.asciiWords && NON_ASCII.test(word)) return asName(word, lexis);
    if (!lexis.postgresStrings || value !== 'e' || sql[at + 1] !== "'") {
      return verbatim('word', word, value);
    }
    const string = readQuoted('string', sql, at + 1, true);
    return { ...string, text: word + string.text, length: string.length + 1 };
  }
  if (first === "'" || (first === '"' && lexis.mysqlStrings)) {
    return readQuoted('string', sql, at, lexis.mysqlStrings);
  }
  if (lexis.nameQuotes.includes(first)) return readQuoted('name', sql, at, false);
  const number = matchAt(NUMBER, sql, at);
  if (number) {
    const tail = matchAt(WORD_TAIL, sql, at + number.length);
    if (!tail) return verbatim('number', number);
    // `1月` is a name in MySQL. Engines disagree on where `1e1from` splits, so that is not read.
    const isName = lexis.digitsStartNames && /^\d+$/.test(number);
    return isName ? asName(number + tail, lexis) : verbatim('broken', number + tail);
  }
  const tag = lexis.postgresStrings && first === '$' && matchAt(DOLLAR_TAG, sql, at);
  if (tag) return readDollarQuoted(sql, at, tag);
  return verbatim(SYMBOL.test(first) ? 'symbol' : 'broken', first);
}

function gapBetween(previous: Token | undefined, next: Lexeme, written: string): string {
  if (!previous) return '';
  // A line break would join two strings in PostgreSQL, and two minus signs could start a comment.
  if (previous.kind === 'string' && next.kind === 'string') return ' ';
  if (previous.text === '-' && next.text === '-') return ' ';
  return PLAIN_SPACE.test(written) ? written : ' ';
}

/** Splits SQL as its engine would, leaving out the comments. It never throws. */
export function tokenize(sql: string, dialect: DialectName, limit = Infinity): Token[] {
  const lexis = LEXIS[dialect];
  const tokens: Token[] = [];
  let gapStart = 0;
  for (let at = 0; at < sql.length && tokens.length < limit; ) {
    const space = matchAt(lexis.space, sql, at);
    const isComment = sql.startsWith('/*', at);
    const skipTo = isComment
      ? endOfComment(sql, at, lexis.nestedComments)
      : space && at + space.length;
    if (skipTo) {
      at = skipTo;
      continue;
    }
    const lexeme = isComment ? verbatim('broken', sql.slice(at)) : readLexeme(sql, at, lexis);
    const { text, value } = lexeme;
    // An engine written in C would stop reading at a NUL.
    const kind = text.includes('\0') ? 'broken' : lexeme.kind;
    const gap = gapBetween(tokens.at(-1), lexeme, sql.slice(gapStart, at));
    tokens.push({ kind, text, value, gap, offset: at });
    at += lexeme.length;
    gapStart = at;
  }
  return tokens;
}
