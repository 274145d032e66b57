import { accessSync, constants, statSync } from 'node:fs';
import { readBytes } from './bytes';
import { checkFileSize } from './limits';
import { fileProblem } from './problems';
import type { InputFile } from './source';

export type Format = 'sqlite' | 'duckdb' | 'parquet' | 'workbook' | 'text';

const SIGNATURES: [Format, offset: number, bytes: string][] = [
  ['sqlite', 0, 'SQLite format 3\0'],
  ['workbook', 0, 'PK\x03\x04'],
  ['workbook', 0, '\xd0\xcf\x11\xe0'],
  ['parquet', 0, 'PAR1'],
  ['duckdb', 8, 'DUCK'],
];

/** gzip, bzip2, xz, Zstandard, 7-Zip and RAR, in hexadecimal. */
const COMPRESSED = /^(1f8b|425a683.314159|fd377a585a|28b52ffd|377abcaf|526172211a)/;

export function inspectFile(path: string, name: string): InputFile {
  let size: number | undefined;
  try {
    accessSync(path, constants.R_OK);
    const status = statSync(path);
    if (status.isFile()) size = status.size;
  } catch {
    // The system's own message would show the path.
  }
  if (size === undefined) throw fileProblem('file_unreadable', { name });
  if (size === 0) throw fileProblem('file_empty', { name });
  checkFileSize(name, size);
  return { path, name, size };
}

/** Goes by the content, because the extension is so often wrong. */
export function formatOf({ path, name }: InputFile): Format {
  const start = readBytes(path, 0, 64);
  if (COMPRESSED.test(start.toString('hex'))) throw fileProblem('file_compressed', { name });
  const head = start.toString('latin1');
  // A header may well spell `DUCK` or `PAR1`, but it has no control characters.
  if (!/[^\t\n\r -\xff]/.test(head)) return 'text';
  return SIGNATURES.find(([, offset, bytes]) => head.startsWith(bytes, offset))?.[0] ?? 'text';
}
