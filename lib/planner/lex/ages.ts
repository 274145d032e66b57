import { isKind, means } from '@/lib/planner/language/vocabulary';
import { traitsOf } from '@/lib/planner/traits';
import type { Phrase, Span } from './span';

/** Brings a reading level with the one by the row's own date, so that the user is asked. */
const DOUBT = 0.2;

function birthAt(span: Span) {
  if (span.category !== 'graded' || !span.table || span.value.of.kind !== 'column')
    return undefined;
  const { columns, usualTimes } = traitsOf(span.table);
  const traits = columns.get(span.value.of.column);
  if (!traits?.words.some((word) => means(word, 'birth'))) return undefined;
  return { isRowTime: usualTimes.includes(traits) };
}

/** The oldest customer was born first. The oldest contract was not, whoever's birth it records. */
export function withAgesOfTheLiving(words: Span[], data: Span[], phrases: Phrase[]): Span[] {
  const births = words.filter(birthAt);
  if (births.length === 0) return words;
  const namesTheLiving =
    words.some(({ category }) => category === 'who') ||
    phrases.some(({ key }) => isKind(key, 'person') || means(key, 'animal', 'pet'));
  const rowNouns = ({ table }: Span) =>
    phrases.filter(({ start, end }) =>
      data.some(
        (one) =>
          one.category === 'entity' &&
          one.table === table &&
          one.start === start &&
          one.end === end,
      ),
    );
  const ofThings = births.filter((birth) =>
    rowNouns(birth).some(
      ({ key, start }) =>
        isKind(key, 'thing') &&
        !means(key, 'animal', 'pet') &&
        (!namesTheLiving || start === birth.end),
    ),
  );
  return words.flatMap((word) => {
    const fallsBackOnBirth =
      word.category === 'graded' &&
      ofThings.some((birth) => birth.start === word.start && birthAt(birth)?.isRowTime);
    if (fallsBackOnBirth || ofThings.includes(word)) return [];
    const isDoubtful = births.includes(word) && !namesTheLiving && rowNouns(word).length > 0;
    return isDoubtful ? { ...word, cost: word.cost + DOUBT } : word;
  });
}
