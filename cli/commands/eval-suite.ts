import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DataFolder } from '@/cli/data-folder';
import { reportImport } from '@/cli/import-report';
import { isFile } from '@/cli/open-data';
import { type FileOptions, importChoices } from '@/cli/options';
import type { Case, Suite } from '@/lib/evaluation/suite';
import { OWNER } from '@/server/actor';
import { openLooseFile } from '@/server/datasets/loose-file';
import { findDataset } from '@/server/datasets/records';
import type { OpenFile } from '@/server/evaluation/suite-data';
import { demoNamed, demoSuiteFolder, readSuiteFolder } from '@/server/evaluation/suite-files';
import type { Workspace } from '@/server/workspace';

export async function fingerprint(value: unknown, files: string[] = []): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(value));
  for (const file of files) for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest('hex').slice(0, 16);
}

interface FoundSuite {
  suite: Suite;
  openFile: OpenFile;
  /** Changes when the data behind these cases does. It fails when a dataset is missing. */
  dataFingerprint(cases: Case[]): Promise<string>;
}

/** Opens `SUITE`: a folder's path, or `demo:…` for the suite that comes with a demo. */
export function findSuite(workspace: Workspace, name: string, options: FileOptions): FoundSuite {
  const demo = demoNamed(name);
  const folder = demo ? demoSuiteFolder(demo) : name;
  const suite = readSuiteFolder(folder);
  const databases = join(folder, 'databases');
  const files = existsSync(databases) ? new DataFolder(workspace, databases, options) : undefined;
  const choices = importChoices(options);

  async function openPath(path: string) {
    const opened = await openLooseFile(workspace, path, choices);
    reportImport(opened, 'en');
    return opened;
  }

  return {
    suite,
    openFile(dataset) {
      const path = files?.pathOf(dataset);
      return path === undefined ? undefined : openPath(path);
    },
    dataFingerprint(cases) {
      const registered = [...new Set(cases.map(({ dataset }) => dataset))]
        .filter((dataset) => !demoNamed(dataset) && !files?.pathOf(dataset))
        .map((dataset) => findDataset(workspace, OWNER, dataset))
        .map(({ id, version }) => [id, version]);
      const names = files ? readdirSync(databases).sort() : [];
      const paths = names.map((file) => join(databases, file)).filter(isFile);
      return fingerprint({ registered, names, choices }, paths);
    },
  };
}
