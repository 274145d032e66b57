import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { link, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { StoredFile } from '@/db/schema/datasets';
import type { DraftSummary } from '@/lib/dataset';
import type { ImportChoices } from '@/lib/import';
import type { Actor } from '@/server/actor';
import type { ImportResult } from '@/server/intake/import-files';
import { checkFileSize } from '@/server/intake/limits';
import type { Workspace } from '@/server/workspace';
import { datasetProblem } from './problems';
import { findOwnDataset } from './records';
import { removeFolder, storedFolder, unfinishedFolder } from './storage';

const MAX_FILES = 500;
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
    await Promise.all(files.map(({ path }) => link(join(stored, path), join(draft.folder, path))));
  }
  return draftSummary(draft);
}

export interface Upload {
  name: string;
  /** The size announced, for a refusal before any byte is read. */
  size?: number;
  /** The name of the file that it takes the place of. A file of its own name is replaced too. */
  replaces?: string;
  /** The table that its rows are added to. */
  appendTo?: string;
  body: AsyncIterable<Uint8Array>;
}

async function receive({ name, size = 0, body }: Upload, path: string): Promise<void> {
  checkFileSize(name, size);
  async function* withinLimit() {
    let bytes = 0;
    for await (const chunk of body) {
      bytes += chunk.length;
      checkFileSize(name, bytes);
      yield chunk;
    }
  }
  await pipeline(withinLimit, createWriteStream(path, { mode: 0o600, highWaterMark: 2 ** 20 }));
}

/** `sales.csv` appended to `sales.csv` is another month, not a replacement, so it gets a number. */
function distinctName(name: string, files: StoredFile[]): string {
  let distinct = name;
  for (let copy = 2; files.some((file) => file.name === distinct); copy++) {
    distinct = name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
  }
  return distinct;
}

function withFile(draft: Draft, { name, replaces, appendTo }: Upload, path: string): StoredFile[] {
  const { files, base } = draft;
  if (appendTo) return [...files, { path, name: distinctName(name, files), appendTo }];
  const old = files.find((file) => file.name === (replaces ?? name));
  if (!old && replaces) throw datasetProblem('draft_file_not_found', { name: replaces });
  if (!old) return [...files, { path, name }];

  // Notebooks refer to the table by name, so it keeps the one it had.
  const [onlyTable, ...otherTables] = base?.tablesByFile.get(old.name) ?? [];
  const tableName = old.tableName ?? (otherTables.length === 0 ? onlyTable : undefined);
  const others = files.filter((file) => file !== old);
  const file = { path, name: distinctName(name, others), appendTo: old.appendTo, tableName };
  return files.with(files.indexOf(old), file);
}

async function setFiles(draft: Draft, files: StoredFile[]): Promise<DraftSummary> {
  const gone = draft.files.filter((file) => !files.includes(file));
  draft.files = files;
  await dropReading(draft);
  await Promise.all(gone.map(({ path }) => rm(join(draft.folder, path), { force: true })));
  return draftSummary(draft);
}

/** Streams a file to disk. One that fails midway is removed, and the draft stays as it was. */
export async function addDraftFile(
  workspace: Workspace,
  actor: Actor,
  id: string,
  upload: Upload,
): Promise<DraftSummary> {
  const draft = findDraft(workspace, actor, id);
  if (draft.files.length >= MAX_FILES) throw datasetProblem('draft_full', { limit: MAX_FILES });
  const path = randomUUID();
  try {
    await receive(upload, join(draft.folder, path));
    return await setFiles(findDraft(workspace, actor, id), withFile(draft, upload, path));
  } catch (error) {
    await rm(join(draft.folder, path), { force: true });
    throw error;
  }
}

export function removeDraftFile(
  workspace: Workspace,
  actor: Actor,
  id: string,
  name: string,
): Promise<DraftSummary> {
  const draft = findDraft(workspace, actor, id);
  const others = draft.files.filter((file) => file.name !== name);
  if (others.length === draft.files.length) throw datasetProblem('draft_file_not_found', { name });
  return setFiles(draft, others);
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
