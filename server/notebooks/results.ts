import { and, eq, inArray, isNotNull, isNull, lt, notInArray, sql } from 'drizzle-orm';
import { cellResults } from '@/db/schema/notebooks';
import type { Store } from '@/db/store';
import type { Answer } from '@/lib/answer';
import type { Cell, CellResult } from '@/lib/notebook/document';

const KEPT_FOR_UNDO_MS = 60 * 60_000;

const ofCell = (notebookId: string, cellId: string) =>
  and(eq(cellResults.notebookId, notebookId), eq(cellResults.cellId, cellId));

export function resultsOf(store: Store, notebookId: string): CellResult[] {
  return store
    .select()
    .from(cellResults)
    .where(and(eq(cellResults.notebookId, notebookId), isNull(cellResults.removedAt)))
    .all()
    .flatMap(({ cell, answer }) => (cell && answer ? [{ cell, answer }] : []));
}

export function answerOf(store: Store, notebookId: string, cellId: string): Answer | undefined {
  const stored = store.select().from(cellResults).where(ofCell(notebookId, cellId)).get();
  return stored?.answer ?? undefined;
}

/** Numbers a run of a cell. What it returns stores the result, unless a later run has begun. */
export function beginRun(store: Store, notebookId: string, cellId: string) {
  const { run } = store
    .insert(cellResults)
    .values({ notebookId, cellId, run: 1 })
    .onConflictDoUpdate({
      target: [cellResults.notebookId, cellResults.cellId],
      set: { run: sql`${cellResults.run} + 1` },
    })
    .returning({ run: cellResults.run })
    .get();
  return (result: CellResult) => {
    const stillLatest = and(ofCell(notebookId, cellId), eq(cellResults.run, run));
    store.update(cellResults).set(result).where(stillLatest).run();
  };
}

/** Sets aside the results of cells that are gone, and brings back those of cells that returned. */
export function retireResults(store: Store, notebookId: string, cells: Cell[]): void {
  const { cellId, removedAt } = cellResults;
  const ids = cells.map(({ id }) => id);
  const here = eq(cellResults.notebookId, notebookId);
  const gone = and(here, notInArray(cellId, ids), isNull(removedAt));
  const returned = and(here, inArray(cellId, ids), isNotNull(removedAt));
  const expired = and(here, lt(removedAt, new Date(Date.now() - KEPT_FOR_UNDO_MS)));
  store.update(cellResults).set({ removedAt: new Date() }).where(gone).run();
  store.update(cellResults).set({ removedAt: null }).where(returned).run();
  store.delete(cellResults).where(expired).run();
}
