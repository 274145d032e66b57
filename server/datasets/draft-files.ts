import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { StoredFile } from '@/db/schema/datasets';
import type { DraftSummary } from '@/lib/dataset';
import type { ColumnChoice } from '@/lib/import';
import type { Actor } from '@/server/actor';
import { checkFileSize } from '@/server/intake/limits';
import type { Workspace } from '@/server/workspace';
import { type Draft, draftSummary, dropReading, findDraft, pathsOf } from './drafts';
import { datasetProblem } from './problems';

const MAX_FILES = 500;

export interface Upload {
  name: string;
  /** The size announced, for a refusal before any byte is read. */
  size?: number;
  /** The name of the file that it takes the place of. A file of its own name is replaced too. */
  replaces?: string;
  /** The table that its rows are added to. */
  appendTo?: string;
  /** For this file alone, so that the rows already stored keep their meaning. */
  whenAmbiguous?: ColumnChoice;
  body: AsyncIterable<Uint8Array>;
  /** A database's journals, by the ending that each adds to its path. */
  journals?: Record<string, AsyncIterable<Uint8Array>>;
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

function withFile(draft: Draft, { replaces, appendTo }: Upload, added: StoredFile): StoredFile[] {
  const { files, base } = draft;
  const { name } = added;
  if (appendTo) return [...files, { ...added, name: distinctName(name, files), appendTo }];
  const old = files.find((file) => file.name === (replaces ?? name));
  if (!old && replaces) throw datasetProblem('draft_file_not_found', { name: replaces });
  if (!old) return [...files, added];

  // Notebooks refer to the table by name, so it keeps the one it had.
  const [onlyTable, ...otherTables] = base?.tablesByFile.get(old.name) ?? [];
  const tableName = old.tableName ?? (otherTables.length === 0 ? onlyTable : undefined);
  const others = files.filter((file) => file !== old);
  const whenAmbiguous = { ...old.whenAmbiguous, ...added.whenAmbiguous };
  const inherited = { appendTo: old.appendTo, tableName, whenAmbiguous };
  const file = { ...added, ...inherited, name: distinctName(name, others) };
  return files.with(files.indexOf(old), file);
}

const removeFiles = (draft: Draft, paths: string[]) =>
  Promise.all(paths.map((path) => rm(join(draft.folder, path), { force: true })));

async function setFiles(draft: Draft, files: StoredFile[]): Promise<DraftSummary> {
  const gone = draft.files.filter((file) => !files.includes(file));
  draft.files = files;
  await dropReading(draft);
  await removeFiles(draft, gone.flatMap(pathsOf));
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
  const { name, whenAmbiguous, journals = {} } = upload;
  const file = { path: randomUUID(), name, whenAmbiguous, journals: Object.keys(journals) };
  try {
    await receive(upload, join(draft.folder, file.path));
    for (const [ending, body] of Object.entries(journals)) {
      await receive({ name, body }, join(draft.folder, file.path + ending));
    }
    return await setFiles(findDraft(workspace, actor, id), withFile(draft, upload, file));
  } catch (error) {
    await removeFiles(draft, pathsOf(file));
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
