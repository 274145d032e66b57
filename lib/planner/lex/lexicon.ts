import stem from 'wink-porter2-stemmer';
import type { Catalog, Table } from '@/lib/catalog/types';
import { conceptsNamed, conceptsOf } from '@/lib/planner/language/vocabulary';
import { type Traits, traitsOf } from '@/lib/planner/traits';
import { indexNames, type NameIndex } from './names';
import { phraseKey, singular } from './tokens';

export interface StoredValue {
  table: Table;
  traits: Traits;
  value: string;
}

export type ValueIndex = Map<string, StoredValue[]>;

/** Everything that a catalog calls something. */
export interface Lexicon {
  names: NameIndex;
  values: ValueIndex;
}

/** Up to this many, a column's values are categories, which people inflect and translate. */
export const MAX_CATEGORIES = 200;

const SEPARATORS = /[\s_.,'/()&:·-]+/g;

export const exactKey = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+/g, '');
const looseKey = (exact: string) => `~${singular(exact.replace(SEPARATORS, ''))}`;
const pastKey = (exact: string) => `^${stem(exact.replace(/lled$/, 'led'))}`;

export function indexValue(index: ValueIndex, stored: StoredValue, text = stored.value) {
  const add = (key: string) => {
    const others = index.get(key);
    if (others) others.push(stored);
    else index.set(key, [stored]);
  };
  const exact = exactKey(text);
  if (!exact) return;
  add(exact);
  const isCategory = (stored.traits.column.profile?.distinct ?? 0) <= MAX_CATEGORIES;
  if (isCategory || /[^\p{L}\d]/u.test(exact)) add(looseKey(exact));
  if (!isCategory) return;
  if (/^[a-z]{3,20}ed$/.test(exact)) add(pastKey(exact));
  for (const { id, kind } of conceptsOf(
    phraseKey(text.trim().toLowerCase().replace(SEPARATORS, ' ')),
  ))
    if (kind !== 'amount' && kind !== 'level') add(id);
}

/** The values that a phrase may mean, by the closest kind of match that finds any. */
export function valuesFor(index: ValueIndex, exact: string, key: string) {
  const concepts = conceptsOf(key);
  const attempts: [cost: number, keys: () => string[]][] = [
    [0, () => [exact]],
    [0.2, () => [looseKey(exact)]],
    [0.4, () => concepts.map(({ id }) => id)],
    [0.5, () => (/^[a-z]{4,20}$/.test(exact) ? [pastKey(exact)] : [])],
    [
      0.7,
      () =>
        concepts
          .flatMap(({ kind, fallbacks }) => (kind === 'value' ? fallbacks : []))
          .flatMap(conceptsNamed)
          .map(({ id }) => id),
    ],
  ];
  for (const [cost, keys] of attempts) {
    const stored = keys().flatMap((one) => index.get(one) ?? []);
    if (stored.length > 0) return { cost, stored };
  }
  return { cost: 0, stored: [] };
}

function indexValues(index: ValueIndex, table: Table) {
  for (const traits of traitsOf(table).columns.values()) {
    const { type, profile, valueSynonyms } = traits.column;
    if (type !== 'text' || traits.time) continue;
    for (const { value } of profile?.values ?? [])
      if (typeof value === 'string') indexValue(index, { table, traits, value });
    for (const [value, synonyms] of Object.entries(valueSynonyms ?? {}))
      for (const synonym of synonyms) indexValue(index, { table, traits, value }, synonym);
  }
}

const cache = new WeakMap<Catalog, Lexicon>();

export function lexiconOf(catalog: Catalog): Lexicon {
  let lexicon = cache.get(catalog);
  if (!lexicon) {
    lexicon = { names: new Map(), values: new Map() };
    for (const table of catalog.tables) {
      indexNames(lexicon.names, table, catalog);
      indexValues(lexicon.values, table);
    }
    cache.set(catalog, lexicon);
  }
  return lexicon;
}
