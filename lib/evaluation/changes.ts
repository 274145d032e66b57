import type { Scored } from './summary';

/**
 * What became of each case from one run to another. A case whose question or gold was edited in
 * between is another case, and says nothing of the generator.
 */
export function changesBetween<Row extends Scored>(before: Row[], after: Row[]) {
  const earlier = new Map(before.map((row) => [row.identity, row]));
  const pairs = after.flatMap((now) => {
    const then = earlier.get(now.identity);
    return then ? [{ then, now }] : [];
  });
  const isRight = ({ outcome }: Row) => outcome === 'correct';
  return {
    pairs,
    broke: pairs.filter(({ then, now }) => isRight(then) && !isRight(now)),
    fixed: pairs.filter(({ then, now }) => !isRight(then) && isRight(now)),
    /** Wrong both times, in different ways: a refusal that became a wrong table, say. */
    shifted: pairs.filter(
      ({ then, now }) => !isRight(then) && !isRight(now) && then.outcome !== now.outcome,
    ),
    unshared: before.length + after.length - 2 * pairs.length,
  };
}
