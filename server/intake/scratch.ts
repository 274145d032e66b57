import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';

/** Where an import keeps the files that it only needs while it runs. */
export const scratchFolder = (folder: string) => join(folder, 'scratch');

export const scratchFile = (scratch: string) => join(scratch, randomUUID());

/** Writes a new file in the scratch folder piece by piece, and returns its path. */
export async function writeScratch(
  scratch: string,
  pieces: Iterable<string | Buffer> | AsyncIterable<string | Buffer>,
): Promise<string> {
  const path = scratchFile(scratch);
  const file = await open(path, 'wx');
  try {
    for await (const piece of pieces) writeFileSync(file.fd, piece);
  } finally {
    await file.close();
  }
  return path;
}
