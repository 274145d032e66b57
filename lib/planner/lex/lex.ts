import type { Catalog } from '@/lib/catalog/types';
import type { Category, Meaning } from '@/lib/planner/meanings';
import { traitsOf } from '@/lib/planner/traits';
import { type Keyword, keywords } from './keywords';
import { indexValue, type Lexicon, lexiconOf, type ValueIndex } from './lexicon';
import { formulasFor, nameSpans, namesFor } from './name-spans';
import { numbersAt } from './numbers';
import type { Phrase, Span } from './span';
import { singular, type Token } from './tokens';
import { valueSpans } from './value-spans';

export interface FoundValue {
  table: string;
  column: string;
  value: string;
}

/** A question as every meaning that each run of its tokens may have. */
export interface Lattice {
  text: string;
  tokens: Token[];
  spans: Span[];
}

const MAX_PHRASE_TOKENS = 16;
const FORMULA_COST = 0.55;
const QUOTES: Record<string, string> = {
  '"': '"',
  "'": "'",
  '“': '”',
  '‘': '’',
  '「': '」',
  '《': '》',
};
const SKIPPED: Category[] = ['noise', 'light', 'link', 'cue', 'that', 'is', 'has'];

/** Keys have no spaces, so "a cross" must not be taken for "across". */
function isKeyword(tokens: Token[], exact: string): boolean {
  const { index, words } = keywords();
  if (!index.has(exact)) return false;
  return (
    tokens.length === 1 ||
    tokens.every(({ kind, word }) => kind !== 'latin' || word.length < 3 || words.has(word))
  );
}

function phrasesAt(tokens: Token[], start: number): Phrase[] {
  let [exact, key] = ['', ''];
  return tokens.slice(start, start + MAX_PHRASE_TOKENS).map(({ word }, index) => {
    const end = start + index + 1;
    exact += word;
    key += singular(word);
    return { start, end, exact, key, isKeyword: isKeyword(tokens.slice(start, end), exact) };
  });
}

function keywordSpans(keyword: Keyword, { start, end }: Phrase, { names }: Lexicon): Span[] {
  if (keyword.kind === 'plain') {
    // A column that is really called "date" or "month" comes before the calendar's.
    const cost = keyword.meaning.category === 'column' ? 0.4 : 0;
    return [{ ...keyword.meaning, start, end, cost }];
  }
  if (keyword.kind === 'formula')
    return formulasFor(names, keyword.named).map((found) => ({
      category: 'formula',
      ...found,
      start,
      end,
      cost: FORMULA_COST,
    }));
  const matches = namesFor(names, keyword.noun).filter(
    ({ name }) => name.traits?.column.role === 'measure',
  );
  return matches.flatMap(({ name: { table, traits }, cost }) => {
    const best = matches.find(({ name }) => name.table === table)?.cost ?? 0;
    const value = keyword.value ? { ...keyword.value, of: traits?.ref } : traits?.ref;
    const meaning = { category: keyword.category, value } as Meaning;
    return { ...meaning, start, end, cost: cost - best, table };
  });
}

function foundIndex(catalog: Catalog, found: FoundValue[]): ValueIndex {
  const index: ValueIndex = new Map();
  for (const { table: name, column, value } of found) {
    const table = catalog.tables.find((one) => one.name === name);
    const traits = table && traitsOf(table).columns.get(column);
    if (traits) indexValue(index, { table, traits, value });
  }
  return index;
}

const covers = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;

/** Text to search for: whatever is quoted, or follows "contains" up to the next known word. */
function textSpans({ text, tokens, spans }: Lattice): Span[] {
  const between = (start: number, end: number) =>
    text.slice(tokens[start]?.from, tokens[end - 1]?.to);
  const found: Span[] = [];
  for (let start = 0; start < tokens.length; start++) {
    const closer = QUOTES[tokens[start]?.word ?? ''];
    const close = closer
      ? tokens.findIndex(({ word }, at) => at > start + 1 && word === closer)
      : -1;
    if (close < 0) continue;
    found.push({
      category: 'text',
      value: between(start + 1, close),
      start,
      end: close + 1,
      cost: 0,
    });
    start = close;
  }
  for (const { category, end: start } of spans) {
    if (
      (category !== 'match' && category !== 'textFollows') ||
      (tokens[start]?.kind ?? 'mark') === 'mark'
    )
      continue;
    const known = spans.filter(
      (span) => span.start === start && (span.table || span.category === 'noise'),
    );
    let end = Math.max(start + 1, ...known.map((span) => span.end));
    while (
      end < tokens.length &&
      !spans.some((span) => span.start === end && !isGlued(tokens, end))
    )
      end++;
    const isArticle =
      end === start + 1 && tokens[start]?.word.length !== 1 && known.some(({ table }) => !table);
    if (!isArticle)
      found.push({ category: 'text', value: between(start, end), start, end, cost: 0.5 });
  }
  return found;
}

/** Whether a token continues the one before it, as the digits of `A12` do. */
export function isGlued(tokens: Token[], index: number): boolean {
  const [before, token] = [tokens[index - 1], tokens[index]];
  const spelt = (one?: Token) =>
    one?.kind === 'latin' || one?.kind === 'number' || one?.kind === 'date';
  return (
    spelt(before) && spelt(token) && before?.to === token?.from && !token?.word.startsWith("'")
  );
}

export function lex(text: string, tokens: Token[], catalog: Catalog, found: FoundValue[]): Lattice {
  const lexicon = lexiconOf(catalog);
  const phrases = tokens.map((_, start) => phrasesAt(tokens, start));
  const indexes =
    found.length > 0 ? [lexicon.values, foundIndex(catalog, found)] : [lexicon.values];
  const values = indexes.flatMap((index) =>
    phrases.flat().flatMap((phrase) => valueSpans(index, text, tokens, phrase)),
  );
  const data = [...nameSpans(lexicon.names, tokens, phrases), ...values];
  const verbatim = values.filter((span) => span.verbatim);

  const isOverruled = (span: Span) => {
    if (span.category === 'formula')
      return data.some(
        (other) =>
          other.table === span.table &&
          other.category === 'column' &&
          other.cost < 0.45 &&
          covers(other, span),
      );
    if (!SKIPPED.includes(span.category)) return false;
    if (isGlued(tokens, span.end) || isGlued(tokens, span.start)) return true;
    if (verbatim.some((value) => covers(value, span))) return true;
    return (
      span.category === 'light' &&
      data.some(
        (other) =>
          covers(other, span) &&
          covers(span, other) &&
          other.cost <= 0.5 &&
          other.category !== 'unitOf',
      )
    );
  };
  const words = phrases
    .flat()
    .filter((phrase) => phrase.isKeyword)
    .flatMap((phrase) =>
      (keywords().index.get(phrase.exact) ?? []).flatMap((keyword) =>
        keywordSpans(keyword, phrase, lexicon),
      ),
    )
    .filter((span) => !isOverruled(span));
  const numbers = tokens.flatMap((_, start) =>
    numbersAt(tokens, start).map((number) => ({ ...number, start, cost: 0 })),
  );

  const spans: Span[] = [...words, ...numbers, ...data];
  return { text, tokens, spans: [...spans, ...textSpans({ text, tokens, spans })] };
}
