import { groupBy } from '@/lib/collections';
import { conceptsOf } from '@/lib/planner/language/vocabulary';
import type { Lattice } from './lex';
import { isGlued } from './tokens';

export interface Run {
  start: number;
  end: number;
}

/** The runs of tokens that no way of splitting the question into known spans can avoid. */
export function unknownRuns({ tokens, spans }: Lattice): Run[] {
  const starting = groupBy(
    spans.filter(({ category }) => category !== 'refusal'),
    ({ start }) => start,
  );
  const steps: { unknown: number; from: number; known: boolean }[] = [
    { unknown: 0, from: 0, known: true },
  ];
  const offer = (end: number, step: (typeof steps)[number]) => {
    if (step.unknown < (steps[end]?.unknown ?? Infinity)) steps[end] = step;
  };
  for (let from = 0; from < tokens.length; from++) {
    const unknown = steps[from]?.unknown ?? 0;
    for (const { end } of starting.get(from) ?? []) offer(end, { unknown, from, known: true });
    offer(from + 1, { unknown: unknown + 1, from, known: false });
  }

  const runs: Run[] = [];
  for (let end = tokens.length; end > 0; end = steps[end]?.from ?? 0) {
    if (steps[end]?.known) continue;
    if (runs[0]?.start === end) runs[0].start--;
    else runs.unshift({ start: end - 1, end });
  }
  return runs;
}

export const textOf = ({ text, tokens }: Lattice, { start, end }: Run) =>
  text.slice(tokens[start]?.from, tokens[end - 1]?.to);

/** A name or a code may hold pieces that are words too, as "Emma Young" and 张三 do. */
export function widened(lattice: Lattice, run: Run): Run {
  const { tokens, spans } = lattice;
  const isCapitalized = (at: number) =>
    /^\p{Lu}/u.test(textOf(lattice, { start: at, end: at + 1 }));
  const belongs = (at: number, inside: number) => {
    const token = tokens[at];
    if (!token) return false;
    if (isGlued(tokens, Math.max(at, inside))) return true;
    if (token.kind === 'latin') return at > 0 && isCapitalized(at) && isCapitalized(inside);
    if (token.kind !== 'han')
      return /^[-./@#]$/.test(token.word)
        ? tokens[Math.max(at, inside)]?.from === tokens[Math.min(at, inside)]?.to &&
            at < tokens.length - 1
        : tokens[inside]?.kind === 'mark' && token.kind !== 'mark';
    const around = spans.filter(({ start, end }) => start <= at && at < end);
    const isCounter = around.some(({ category }) => category === 'counter') && at < inside;
    if (isCounter && conceptsOf(`${token.word}${tokens[inside]?.word}`).length > 0) return true;
    return (
      tokens[inside]?.kind === 'han' &&
      around.every(
        ({ start, end, category }) =>
          end - start === 1 && !['noise', 'is', 'has', 'and', 'or'].includes(category),
      )
    );
  };
  let { start, end } = run;
  while (belongs(start - 1, start)) start--;
  while (belongs(end, end - 1)) end++;
  return { start, end };
}
