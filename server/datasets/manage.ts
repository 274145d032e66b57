import { eq } from 'drizzle-orm';
import { datasets } from '@/db/schema/datasets';
import type { DatasetSettings, DatasetSummary } from '@/lib/dataset';
import type { Actor } from '@/server/actor';
import type { Workspace } from '@/server/workspace';
import { closeSource } from './open';
import { changeDataset, findOwnDataset, summaryOf } from './records';
import { removeFolder, storedFolder } from './storage';

export function updateDataset(
  workspace: Workspace,
  actor: Actor,
  idOrName: string,
  changes: Partial<DatasetSettings>,
): DatasetSummary {
  return summaryOf(changeDataset(workspace, findOwnDataset(workspace, actor, idOrName), changes));
}

export async function deleteDataset(
  workspace: Workspace,
  actor: Actor,
  idOrName: string,
): Promise<void> {
  const { id, source } = findOwnDataset(workspace, actor, idOrName);
  workspace.store.delete(datasets).where(eq(datasets.id, id)).run();
  await closeSource(workspace, id);
  if (source.kind !== 'server') await removeFolder(storedFolder(workspace, source.folder));
}
