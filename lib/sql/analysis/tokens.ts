/** `name` is a quoted identifier. A `symbol` is one character. `broken` is what cannot be read. */
export type TokenKind = 'word' | 'name' | 'string' | 'number' | 'symbol' | 'broken';

export interface Token {
  kind: TokenKind;
  /** What the engine is sent. It means what was written, spelled so that it can end in one place only. */
  text: string;
  /** A word in lower case, a name or string without its quotes, or the text. */
  value: string;
  /** The white space before it. Comments have become spaces. */
  gap: string;
  /** Where it starts in the SQL as written. */
  offset: number;
}

export const isSymbol = (token: Token | undefined, symbol: string) =>
  token?.kind === 'symbol' && token.text === symbol;

export const isWord = (token: Token | undefined, word: string) =>
  token?.kind === 'word' && token.value === word;

export const isIdentifier = (token: Token | undefined) =>
  token?.kind === 'word' || token?.kind === 'name';

/** The index of the parenthesis that closes the one at `open`, or the end. */
export function closing(tokens: Token[], open: number): number {
  let depth = 0;
  for (let at = open; at < tokens.length; at++) {
    if (isSymbol(tokens[at], '(')) depth++;
    else if (isSymbol(tokens[at], ')') && --depth === 0) return at;
  }
  return tokens.length;
}

/** Replaces the tokens from `first` to `last`, both included. */
export interface Splice {
  first: number;
  last: number;
  text: string;
}

/** Writes tokens back as SQL. The splices must not overlap. */
export function print(tokens: Token[], splices: Splice[] = []): string {
  const starting = new Map(splices.map((splice) => [splice.first, splice]));
  let sql = '';
  let resumeAt = 0;
  tokens.forEach((token, index) => {
    if (index < resumeAt) return;
    const splice = starting.get(index);
    sql += splice ? `${token.gap || ' '}${splice.text} ` : token.gap + token.text;
    if (splice) resumeAt = splice.last + 1;
  });
  return sql.trim();
}
