import { statSync } from 'node:fs';
import type { Language } from '@/lib/language';
import { isProblem } from '@/lib/problem';
import { OWNER } from '@/server/actor';
import { openLooseFile } from '@/server/datasets/loose-file';
import { openDataset } from '@/server/datasets/open';
import type { OpenDataset } from '@/server/datasets/running-source';
import { preloadGate } from '@/server/gate/govern';
import type { Workspace } from '@/server/workspace';
import { reportImport } from './import-report';
import { type FileOptions, importChoices } from './options';
import { cliProblem } from './problems';

export const isFile = (path: string) =>
  statSync(path, { throwIfNoEntry: false })?.isFile() === true;

async function openRegistered(workspace: Workspace, name: string): Promise<OpenDataset> {
  try {
    return await openDataset(workspace, OWNER, name);
  } catch (error) {
    throw isProblem(error) && error.kind === 'not_found'
      ? cliProblem('data_not_found', { name })
      : error;
  }
}

async function openFile(
  workspace: Workspace,
  path: string,
  options: FileOptions,
  language: Language,
) {
  const { dataset, ...summary } = await openLooseFile(workspace, path, importChoices(options));
  reportImport(summary, language);
  return dataset;
}

/** Opens `DATA`: a file's path or, when there is no such file, a registered dataset's name. */
export function openData(
  workspace: Workspace,
  data: string,
  options: FileOptions,
  language: Language,
): Promise<OpenDataset> {
  const opening = isFile(data)
    ? openFile(workspace, data, options, language)
    : openRegistered(workspace, data);
  // The parser loads here while a worker reads the file.
  setImmediate(preloadGate);
  return opening;
}
