import { isAscii } from 'node:buffer';
import type { ImportNote } from '@/lib/import';
import { chunksOf, readBytes } from '@/server/intake/bytes';
import { note } from '@/server/intake/notes';
import { fileProblem } from '@/server/intake/problems';
import { writeScratch } from '@/server/intake/scratch';
import type { InputFile } from '@/server/intake/source';

const ENCODINGS = [
  'utf-8',
  'gb18030',
  'windows-1252',
  'utf-8-sig',
  'utf-16',
  'utf-16le',
  'utf-16be',
];
const SAMPLE_BYTES = 8_192;
export const CTRL_Z = 0x1a;

/** The bytes around the first that is not ASCII, which is the same in all of them but UTF-16. */
function tellingBytes(path: string): Buffer | undefined {
  if (readBytes(path, 0, 2).includes(0)) return readBytes(path, 0, SAMPLE_BYTES);
  for (const chunk of chunksOf(path)) {
    if (isAscii(chunk)) continue;
    const first = chunk.findIndex((byte) => byte > 127);
    return Buffer.from(chunk.subarray(Math.max(0, first - 256), first + SAMPLE_BYTES));
  }
  return undefined;
}

/** The file's text as UTF-8: the file itself, or a converted copy. */
export async function asUtf8(
  file: InputFile,
  scratch: string,
): Promise<{ path: string; notes: ImportNote[] }> {
  const sample = tellingBytes(file.path);
  if (!sample) return { path: file.path, notes: [] };
  const { detect } = await import('jschardet');
  // The detector takes a closing Ctrl-Z for a sign of binary data.
  const text = sample.at(-1) === CTRL_Z ? sample.subarray(0, -1) : sample;
  const { encoding } = detect(text, { detectEncodings: ENCODINGS });
  if (!encoding) throw fileProblem('file_not_a_table', { name: file.name });
  if (/^utf-8/i.test(encoding)) return { path: file.path, notes: [] };
  // The detector says `UTF-16` for either byte order mark. To the decoder that is little-endian.
  const label = encoding === 'UTF-16' && sample[0] === 0xfe ? 'utf-16be' : encoding;
  const decoder = (await import('iconv-lite')).default.getDecoder(label);
  function* decoded() {
    for (const chunk of chunksOf(file.path)) yield decoder.write(Buffer.from(chunk));
    yield decoder.end() ?? '';
  }
  const path = await writeScratch(scratch, decoded());
  return { path, notes: [note('encoding', { encoding: encoding.toUpperCase() })] };
}
