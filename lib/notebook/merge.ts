import { type Cell, type NotebookDocument, randomId, sameCell } from './document';

export interface Merge {
  document: NotebookDocument;
  /** Both sides changed the same thing, which the user should hear of. */
  clashed: boolean;
}

const idsOf = ({ cells }: NotebookDocument) => cells.map(({ id }) => id);
const cellsById = ({ cells }: NotebookDocument) => new Map(cells.map((cell) => [cell.id, cell]));

function wasReordered(before: string[], after: string[]): boolean {
  const [inBefore, inAfter] = [new Set(before), new Set(after)];
  const kept = after.filter((id) => inBefore.has(id));
  return before.filter((id) => inAfter.has(id)).some((id, index) => id !== kept[index]);
}

/** Follows `leading`, and puts each id that only `other` has after its neighbour there. */
function interleave(leading: string[], other: string[]): string[] {
  const order = [...leading];
  let position = 0;
  for (const id of other) {
    const found = order.indexOf(id);
    if (found >= 0) position = found + 1;
    else order.splice(position++, 0, id);
  }
  return order;
}

/**
 * Combines two sets of edits to `base` without losing text from either. A cell that both sides
 * changed is kept twice, and an edit outweighs a deletion.
 */
export function mergeDocuments(
  base: NotebookDocument,
  mine: NotebookDocument,
  theirs: NotebookDocument,
): Merge {
  const [baseCells, myCells, theirCells] = [cellsById(base), cellsById(mine), cellsById(theirs)];
  let clashed = new Set([base.title, mine.title, theirs.title]).size === 3;

  function versionsOf(id: string): (Cell | undefined)[] {
    const [original, my, their] = [baseCells.get(id), myCells.get(id), theirCells.get(id)];
    if (sameCell(my, their) || sameCell(their, original)) return [my];
    if (sameCell(my, original)) return [their];
    clashed = true;
    // Mine keeps the id, so that the cursor stays in the text being typed.
    return my && their ? [{ ...their, id: randomId() }, my] : [my ?? their];
  }

  const order = wasReordered(idsOf(base), idsOf(mine))
    ? interleave(idsOf(mine), idsOf(theirs))
    : interleave(idsOf(theirs), idsOf(mine));
  const cells = order.flatMap(versionsOf).filter((cell) => cell !== undefined);
  const title = mine.title === base.title ? theirs.title : mine.title;
  return { document: { title, cells }, clashed };
}
