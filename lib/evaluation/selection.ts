import { groupBy } from '@/lib/collections';
import { evaluationProblem } from './problems';
import type { Case } from './suite';

const FILTER_FIELDS = ['id', 'dataset', 'kind', 'difficulty', 'language'] as const;

export interface Filter extends Partial<Record<(typeof FILTER_FIELDS)[number], string[]>> {
  exceptDataset?: string[];
  limit?: number;
}

/** A value that no case has is a typing slip, and could let a held-out dataset through. */
function checkValues(cases: Case[], field: (typeof FILTER_FIELDS)[number], values: string[] = []) {
  const present = new Set(cases.map((one) => one[field]));
  const value = values.find((one) => !present.has(one));
  if (value !== undefined) throw evaluationProblem('filter_unmatched', { field, value });
}

export function selectCases(cases: Case[], filter: Filter): Case[] {
  for (const field of FILTER_FIELDS) checkValues(cases, field, filter[field]);
  checkValues(cases, 'dataset', filter.exceptDataset);
  const selected = cases
    .filter((one) => FILTER_FIELDS.every((by) => filter[by]?.includes(one[by] ?? '') ?? true))
    .filter((one) => !filter.exceptDataset?.includes(one.dataset))
    .slice(0, filter.limit);
  if (selected.length === 0) throw evaluationProblem('no_cases');
  return selected;
}

/**
 * The runs of questions that have to be asked in order. A conversation starts at its first turn
 * even when only a later one is wanted.
 */
export function threadsOf(cases: Case[], wanted: Set<string>): Case[][] {
  const threadKey = (one: Case) =>
    one.conversation == null ? one : JSON.stringify([one.dataset, one.conversation]);
  return [...groupBy(cases, threadKey).values()]
    .map((turns) => turns.toSorted((a, b) => (a.turn ?? 0) - (b.turn ?? 0)))
    .map((turns) => turns.slice(0, turns.findLastIndex(({ id }) => wanted.has(id)) + 1))
    .filter((turns) => turns.length > 0);
}
