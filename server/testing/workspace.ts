import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll } from 'vitest';
import { OWNER } from '@/server/actor';
import { addDraftFile } from '@/server/datasets/draft-files';
import { commitDraft } from '@/server/datasets/draft-import';
import { createDraft } from '@/server/datasets/drafts';
import { readSettings } from '@/server/settings';
import { Workspace } from '@/server/workspace';

/** A folder with these files, removed after the test file. Call it outside any test. */
export function testFolder(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'askbook-test-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A workspace with an empty home, closed after the test file. Call it outside any test. */
export function testWorkspace(env: Record<string, string> = {}) {
  const workspace = new Workspace(readSettings({ ASKBOOK_HOME: testFolder(), ...env }));
  afterAll(() => workspace.close());
  return workspace;
}

export const bytesOf = (text: string) => Readable.from([Buffer.from(text)]);

/** Uploads files as one new dataset. */
export async function addFiles(workspace: Workspace, files: Record<string, string>, actor = OWNER) {
  const { id } = await createDraft(workspace, actor);
  for (const [name, text] of Object.entries(files)) {
    await addDraftFile(workspace, actor, id, { name, body: bytesOf(text) });
  }
  return commitDraft(workspace, actor, id);
}
