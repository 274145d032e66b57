import { readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { DEMO_NAMES, type DemoName } from '@/lib/dataset';
import { evaluationProblem } from '@/lib/evaluation/problems';
import { parseSuite, type Suite } from '@/lib/evaluation/suite';
import { packageRoot } from '@/server/settings';

export function textIfPresent(path: string): string | undefined {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  return isFile ? readFileSync(path, 'utf8') : undefined;
}

export const demoNamed = (name: string) => DEMO_NAMES.find((demo) => name === `demo:${demo}`);

/** Each demo comes with a suite. */
export const demoSuiteFolder = (demo: DemoName) => join(packageRoot(), 'eval', 'suites', demo);

export function readSuiteFolder(folder: string): Suite {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const cases = isFolder ? textIfPresent(join(folder, 'cases.jsonl')) : undefined;
  if (cases === undefined) throw evaluationProblem('suite_not_found', { name: folder });
  return parseSuite(basename(resolve(folder)), cases, textIfPresent(join(folder, 'suite.json')));
}
