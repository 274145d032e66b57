import { nameStems } from './name-words';
import type { Table } from './types';

const TABLE_NAME_WEIGHT = 3;

/** Chinese has no spaces, so overlapping pairs of characters stand in for its words. */
function termsOf(text: string): string[] {
  return nameStems(text).flatMap((word) =>
    /^\p{Script=Han}{3,}$/u.test(word)
      ? [...word.slice(1)].map((_, index) => word.slice(index, index + 2))
      : word,
  );
}

const termWeights = new WeakMap<Table, Map<string, number>>();

function weightsOf(table: Table): Map<string, number> {
  let weights = termWeights.get(table);
  if (!weights) {
    const terms = (named: { name: string; synonyms: string[] }) =>
      [named.name, ...named.synonyms].flatMap(termsOf);
    weights = new Map([
      ...table.columns.flatMap(terms).map((term) => [term, 1] as const),
      ...terms(table).map((term) => [term, TABLE_NAME_WEIGHT] as const),
    ]);
    termWeights.set(table, weights);
  }
  return weights;
}

/** Orders tables by the words that they share with a question. Rare words count for more. */
export function rankTables(question: string, tables: Table[]): Table[] {
  const ranked = tables.map((table) => ({ table, weights: weightsOf(table), score: 0 }));
  for (const term of new Set(termsOf(question))) {
    const holders = ranked.filter(({ weights }) => weights.has(term));
    const rarity = Math.log(1 + tables.length / holders.length);
    for (const holder of holders) holder.score += rarity * (holder.weights.get(term) ?? 0);
  }
  return ranked.sort((a, b) => b.score - a.score).map(({ table }) => table);
}
