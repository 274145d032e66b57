import { readFile } from 'node:fs/promises';
import { isFile } from '@/cli/open-data';
import { printJson } from '@/cli/output';
import { cliProblem } from '@/cli/problems';
import { OWNER } from '@/server/actor';
import { importPolicyYaml, policyYaml, readPolicy } from '@/server/datasets/policy';
import type { Workspace } from '@/server/workspace';

export async function policy(
  workspace: Workspace,
  name: string,
  path: string | undefined,
  { json }: { json?: boolean },
): Promise<void> {
  if (path !== undefined) {
    if (!isFile(path)) throw cliProblem('file_not_found', { name: path });
    await importPolicyYaml(workspace, OWNER, name, {
      name: path,
      text: await readFile(path, 'utf8'),
    });
  }
  if (json) printJson(await readPolicy(workspace, OWNER, name));
  else process.stdout.write(policyYaml(workspace, OWNER, name));
}
