import { en } from '@/lib/planner/language/en';
import { FORMULAS, type NamedFormula } from '@/lib/planner/language/vocabulary/formulas';
import { zh } from '@/lib/planner/language/zh';
import type { Category, Meaning } from '@/lib/planner/meanings';
import { phrasesOf } from './tokens';

export type Keyword =
  | { kind: 'plain'; meaning: Meaning }
  /** Its meaning is `value` with `of` a column called `noun` or, with no `value`, that column. */
  | { kind: 'implied'; category: Category; noun: string; value?: object }
  | { kind: 'formula'; named: NamedFormula };

/** Questions mix languages, so one index holds them all. Its keys have no spaces. */
function buildIndex() {
  const index = new Map<string, Keyword[]>();
  const words = new Set<string>();
  const add = (phrases: string, keyword: Keyword) => {
    for (const phrase of phrasesOf(phrases)) {
      const key = phrase.replaceAll(' ', '');
      index.set(key, [...(index.get(key) ?? []), keyword]);
      for (const word of phrase.split(' ')) words.add(word);
    }
  };
  const plain = (category: string, value: unknown): Keyword => ({
    kind: 'plain',
    meaning: { category, value } as Meaning,
  });

  for (const { words: classes, meanings, implied } of [en, zh]) {
    for (const [category, phrases] of Object.entries(classes)) add(phrases, plain(category, true));
    for (const [category, entries] of Object.entries(meanings))
      for (const [value, phrases] of entries) add(phrases, plain(category, value));
    for (const category of ['graded', 'gradedThan', 'hint'] as const)
      for (const [noun, value, phrases] of implied[category])
        add(phrases, { kind: 'implied', category, noun, value });
    for (const [noun, phrases] of implied.unitOf)
      add(phrases, { kind: 'implied', category: 'unitOf', noun });
  }
  for (const named of FORMULAS) add(named.phrases, { kind: 'formula', named });
  return { index, words };
}

let built: ReturnType<typeof buildIndex> | undefined;

export function keywords() {
  built ??= buildIndex();
  return built;
}

export const VALUE_SUFFIXES = [en, zh].flatMap(({ valueSuffixes }) => phrasesOf(valueSuffixes));
