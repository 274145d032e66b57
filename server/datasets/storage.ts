import { randomUUID } from 'node:crypto';
import { readdirSync, renameSync, rmSync } from 'node:fs';
import { open, readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Workspace } from '@/server/workspace';

const STORED = 'data';
const UNFINISHED = 'unfinished';

export function storedFolder(workspace: Workspace, folder: string): string {
  return join(workspace.settings.home, STORED, folder);
}

/** A place to build a dataset's files. It carries this process's id, for `sweepUnfinished`. */
export function unfinishedFolder(workspace: Workspace): string {
  return workspace.folder(UNFINISHED, `${process.pid}-${randomUUID()}`);
}

export const removeFolder = (path: string) => rm(path, { recursive: true, force: true });

async function flushFiles(folder: string): Promise<void> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const flush = async (path: string) => {
    const file = await open(path, 'r+');
    await file.sync().finally(() => file.close());
  };
  await Promise.all(
    entries.filter((one) => one.isFile()).map((one) => flush(join(one.parentPath, one.name))),
  );
}

/** Moves a finished folder into storage, in one step with the record that `save` writes for it. */
export async function keepFolder<Saved>(
  workspace: Workspace,
  unfinished: string,
  save: (folder: string) => Saved,
): Promise<Saved> {
  await flushFiles(unfinished);
  const folder = basename(unfinished);
  const saveAndMove = () => {
    const saved = save(folder);
    renameSync(unfinished, join(workspace.folder(STORED), folder));
    return saved;
  };
  return workspace.store.$client.transaction(saveAndMove).immediate();
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Removes what killed imports left. Call it before this process starts any of its own. */
export function sweepUnfinished(workspace: Workspace): void {
  const parent = workspace.folder(UNFINISHED);
  for (const name of readdirSync(parent)) {
    const pid = Number.parseInt(name, 10);
    if (pid !== process.pid && isRunning(pid)) continue;
    rmSync(join(parent, name), { recursive: true, force: true });
  }
}
