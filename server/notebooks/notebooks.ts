import { randomUUID } from 'node:crypto';
import { and, desc, eq } from 'drizzle-orm';
import { type NotebookRecord, notebooks } from '@/db/schema/notebooks';
import type { Account } from '@/lib/account';
import {
  labelOf,
  type Notebook,
  type NotebookSummary,
  type RunnableCell,
  type SavedDocument,
} from '@/lib/notebook/document';
import { isProblem } from '@/lib/problem';
import { openDataset, policyKeyOf } from '@/server/datasets/open';
import { findDataset } from '@/server/datasets/records';
import type { Workspace } from '@/server/workspace';
import { notebookProblem } from './problems';
import { clearResults, markDue, resultsOf, retireResults } from './results';

function summaryOf(record: NotebookRecord): NotebookSummary {
  const { id, datasetId, updatedAt } = record;
  return { id, label: labelOf(record), datasetId, updatedAt: updatedAt.toISOString() };
}

/** Someone else's notebook reads exactly like one that does not exist. */
export function findNotebook({ store }: Workspace, actor: Account, id: string): NotebookRecord {
  const own = and(eq(notebooks.id, id), eq(notebooks.ownerId, actor.id));
  const record = store.select().from(notebooks).where(own).get();
  if (!record) throw notebookProblem('notebook_not_found');
  return record;
}

export function listNotebooks({ store }: Workspace, actor: Account): NotebookSummary[] {
  return store
    .select()
    .from(notebooks)
    .where(eq(notebooks.ownerId, actor.id))
    .orderBy(desc(notebooks.updatedAt))
    .all()
    .map(summaryOf);
}

export function createNotebook(
  workspace: Workspace,
  actor: Account,
  dataset: string,
  cells: RunnableCell[] = [],
) {
  const now = new Date();
  const record: NotebookRecord = {
    id: randomUUID(),
    ownerId: actor.id,
    datasetId: findDataset(workspace, actor, dataset).id,
    title: '',
    cells,
    revision: 1,
    createdAt: now,
    updatedAt: now,
  };
  workspace.store.insert(notebooks).values(record).run();
  markDue(workspace.store, record.id, cells);
  return summaryOf(record);
}

export function readNotebook(workspace: Workspace, actor: Account, id: string): Notebook {
  const { title, cells, revision, datasetId } = findNotebook(workspace, actor, id);
  const current = datasetId && policyKeyOf(workspace, actor, datasetId);
  // What outlived a deleted dataset is its owner's.
  const stored = resultsOf(workspace.store, id, (key) => datasetId === null || key === current);
  const accessLost = current === undefined;
  return { id, datasetId, accessLost, revision, document: { title, cells }, ...stored };
}

export function openNotebookDataset(workspace: Workspace, actor: Account, id: string) {
  const { datasetId } = findNotebook(workspace, actor, id);
  if (!datasetId) throw notebookProblem('notebook_has_no_dataset');
  return openDataset(workspace, actor, datasetId).catch((error) => {
    const isLost = isProblem(error) && error.code === 'dataset_not_found';
    throw isLost ? notebookProblem('access_lost') : error;
  });
}

/** Refuses a save that builds on anything but the latest revision. Returns the new revision. */
export function saveNotebook(
  workspace: Workspace,
  actor: Account,
  id: string,
  { document, revision }: SavedDocument,
): number {
  const { store } = workspace;
  findNotebook(workspace, actor, id);
  return store.transaction(() => {
    const { changes } = store
      .update(notebooks)
      .set({ ...document, revision: revision + 1, updatedAt: new Date() })
      .where(and(eq(notebooks.id, id), eq(notebooks.revision, revision)))
      .run();
    if (changes === 0) throw notebookProblem('notebook_changed');
    retireResults(store, id, document.cells);
    return revision + 1;
  });
}

/** Drops the results, which must not pass for the new dataset's. */
export function setNotebookDataset(
  workspace: Workspace,
  actor: Account,
  id: string,
  dataset: string,
): void {
  findNotebook(workspace, actor, id);
  const datasetId = findDataset(workspace, actor, dataset).id;
  const { store } = workspace;
  store.transaction(() => {
    store.update(notebooks).set({ datasetId }).where(eq(notebooks.id, id)).run();
    clearResults(store, id);
  });
}

export function deleteNotebook(workspace: Workspace, actor: Account, id: string): void {
  findNotebook(workspace, actor, id);
  workspace.store.delete(notebooks).where(eq(notebooks.id, id)).run();
}
