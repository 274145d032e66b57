import { randomUUID } from 'node:crypto';
import { link } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoredFile } from '@/db/schema/datasets';
import type { DraftSummary } from '@/lib/dataset';
import type { ImportChoices } from '@/lib/import';
import type { Actor } from '@/server/actor';
import type { ImportResult } from '@/server/intake/import-files';
import type { Workspace } from '@/server/workspace';
import { datasetProblem } from './problems';
import { findOwnDataset } from './records';
import { removeFolder, storedFolder, unfinishedFolder } from './storage';

const ABANDONED_AFTER_MS = 6 * 60 * 60_000;

/** Files on their way to being a dataset. Nothing stored changes until the draft is committed. */
export interface Draft {
  id: string;
  ownerId: Actor['id'];
  folder: string;
  files: StoredFile[];
  choices: ImportChoices;
  /** The dataset that it will replace, as it stood when the draft began. */
  base?: { id: string; folder: string; tablesByFile: Map<string, string[]> };
  /** Aborts when the files or choices change, which makes a reading of them worthless. */
  unchanged: AbortController;
  reading?: { folder: string; result: ImportResult };
  expiry: NodeJS.Timeout;
}

export const pathsOf = ({ path, journals = [] }: StoredFile) =>
  ['', ...journals].map((ending) => path + ending);

export function draftSummary({ id, files, choices }: Draft): DraftSummary {
  return { id, files: files.map(({ name, appendTo }) => ({ name, appendTo })), choices };
}

export function findDraft(workspace: Workspace, actor: Actor, id: string): Draft {
  const draft = workspace.drafts.get(id);
  if (!draft || draft.ownerId !== actor.id) throw datasetProblem('draft_not_found');
  draft.expiry.refresh();
  return draft;
}

export async function dropReading(draft: Draft): Promise<void> {
  const { reading } = draft;
  draft.unchanged.abort(datasetProblem('draft_superseded'));
  draft.unchanged = new AbortController();
  draft.reading = undefined;
  if (reading) await removeFolder(reading.folder);
}

/** Starts a new dataset, or a new version of an existing one from its present files. */
export async function createDraft(
  workspace: Workspace,
  actor: Actor,
  datasetId?: string,
): Promise<DraftSummary> {
  const record = datasetId === undefined ? undefined : findOwnDataset(workspace, actor, datasetId);
  if (record && record.source.kind !== 'files') {
    throw datasetProblem('dataset_has_no_files', { name: record.name });
  }
  const id = randomUUID();
  const abandon = () => void discardDraft(workspace, actor, id).catch(console.error);
  const draft: Draft = {
    id,
    ownerId: actor.id,
    folder: unfinishedFolder(workspace),
    files: [],
    choices: {},
    unchanged: new AbortController(),
    expiry: setTimeout(abandon, ABANDONED_AFTER_MS).unref(),
  };
  workspace.drafts.set(id, draft);
  if (record?.source.kind === 'files') {
    const { folder, files, choices, tables } = record.source;
    const tablesOf = (file: string) => tables.filter((table) => table.files[0] === file);
    const tablesByFile = new Map(
      files.map(({ name }) => [name, tablesOf(name).map((t) => t.name)]),
    );
    Object.assign(draft, { files, choices, base: { id: record.id, folder, tablesByFile } });
    const stored = storedFolder(workspace, folder);
    const paths = files.flatMap(pathsOf);
    await Promise.all(paths.map((path) => link(join(stored, path), join(draft.folder, path))));
  }
  return draftSummary(draft);
}

export function endDraft(workspace: Workspace, draft: Draft): void {
  clearTimeout(draft.expiry);
  workspace.drafts.delete(draft.id);
}

export async function discardDraft(workspace: Workspace, actor: Actor, id: string): Promise<void> {
  const draft = findDraft(workspace, actor, id);
  endDraft(workspace, draft);
  await dropReading(draft);
  await removeFolder(draft.folder);
}
