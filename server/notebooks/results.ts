import { and, eq, inArray, isNotNull, isNull, lt, ne, notInArray, sql } from 'drizzle-orm';
import type { DatasetRecord } from '@/db/schema/datasets';
import { cellResults, notebooks } from '@/db/schema/notebooks';
import type { Store } from '@/db/store';
import type { Cell, CellResult, Notebook, RunnableCell } from '@/lib/notebook/document';
import { notebookProblem } from './problems';

const KEPT_FOR_UNDO_MS = 60 * 60_000;

const ofCell = (notebookId: string, cellId: string) =>
  and(eq(cellResults.notebookId, notebookId), eq(cellResults.cellId, cellId));

/** Keeps a run that is under way from storing its result. */
const nextRun = sql`${cellResults.run} + 1`;

type Stored = Partial<typeof cellResults.$inferSelect>;

/** Sorts a notebook's results into those that may be shown and those to compute again. */
export function resultsOf(
  store: Store,
  notebookId: string,
  mayShow: (policyKey: string | null) => boolean,
): Pick<Notebook, 'results' | 'due'> {
  const present = and(eq(cellResults.notebookId, notebookId), isNull(cellResults.removedAt));
  const results: CellResult[] = [];
  const due: RunnableCell[] = [];
  for (const { cell, answer, policyKey } of store.select().from(cellResults).where(present).all()) {
    if (cell && answer && mayShow(policyKey)) results.push({ cell, answer });
    else if (cell) due.push(cell);
  }
  return { results, due };
}

/** A result to build on. One from another policy is refused: its plan and SQL can hold values. */
export function storedResult(store: Store, notebookId: string, cellId: string, policyKey: string) {
  const stored = store.select().from(cellResults).where(ofCell(notebookId, cellId)).get();
  if (stored?.answer && stored.policyKey !== policyKey) throw notebookProblem('access_changed');
  return stored;
}

/** Has these cells run when their notebook is first opened. */
export function markDue(store: Store, notebookId: string, cells: RunnableCell[]): void {
  for (const cell of cells) {
    store.insert(cellResults).values({ notebookId, cellId: cell.id, run: 0, cell }).run();
  }
}

/** For a dataset whose rows or calendar changed. A result under no policy is computed again. */
export function outdateResults(store: Store, datasetId: string): void {
  const its = store
    .select({ id: notebooks.id })
    .from(notebooks)
    .where(eq(notebooks.datasetId, datasetId));
  store
    .update(cellResults)
    .set({ policyKey: null, run: nextRun })
    .where(inArray(cellResults.notebookId, its))
    .run();
}

export function clearResults(store: Store, notebookId: string): void {
  store
    .update(cellResults)
    .set({ cell: null, answer: null, turns: null, run: nextRun })
    .where(eq(cellResults.notebookId, notebookId))
    .run();
}

/** For a dataset that is being deleted. With no policy left to ask, only its owner keeps results. */
export function dropGrantedResults(store: Store, { id, ownerId }: DatasetRecord): void {
  const ofOthers = ownerId === null ? undefined : ne(notebooks.ownerId, ownerId);
  const theirs = store
    .select({ id: notebooks.id })
    .from(notebooks)
    .where(and(eq(notebooks.datasetId, id), ofOthers));
  store.delete(cellResults).where(inArray(cellResults.notebookId, theirs)).run();
}

/** Numbers a run of a cell. What it returns stores the result, unless a later run has begun. */
export function beginRun(store: Store, notebookId: string, cellId: string) {
  const { run } = store
    .insert(cellResults)
    .values({ notebookId, cellId, run: 1 })
    .onConflictDoUpdate({
      target: [cellResults.notebookId, cellResults.cellId],
      set: { run: nextRun },
    })
    .returning({ run: cellResults.run })
    .get();
  return (result: CellResult & Pick<Stored, 'policyKey' | 'turns'>) => {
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
