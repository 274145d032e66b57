import { statSync } from 'node:fs';
import { chunksOf, readBytes } from '@/server/intake/bytes';
import { fileProblem } from '@/server/intake/problems';
import { writeScratch } from '@/server/intake/scratch';
import { type Reader, withNotes } from '@/server/intake/source';
import { loadCsv } from './csv';
import { openCsv } from './csv-file';
import { asUtf8, CTRL_Z } from './encoding';

const JSON_START = /^(\{\s*["}]|\[\s*[{[\]])/;
const JSON_NAME = /\.(json|jsonl|ndjson)$/i;
const MARKUP_START =
  /^(<(\?xml|!doctype|html|head|body|meta|style|div|table)[\s>]|<!--|MIME-Version:)/i;
const DOCUMENT_START = /^(%PDF-|\{\\rtf)/;

/** Text has the odd control character, where random bytes have one in ten. */
const isBinary = (text: string) => (text.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > text.length / 30;

/** DOS programs, and `copy` on Windows, mark the end of a text file with Ctrl-Z. */
async function withoutEndMark(path: string, scratch: string): Promise<string> {
  const start = Math.max(0, statSync(path).size - 512);
  const tail = readBytes(path, start, 512);
  const mark = tail.indexOf(CTRL_Z, tail.findLastIndex((byte) => byte > 32) + 1);
  return mark < 0 ? path : writeScratch(scratch, chunksOf(path, 0, start + mark));
}

/** Reads any file with no signature: JSON, or delimited text. */
export const read: Reader = async (file, bench) => {
  const { path: utf8, notes } = await asUtf8(file, bench.scratch);
  const path = await withoutEndMark(utf8, bench.scratch);
  const opening = readBytes(path, 0, 4_096).toString().trimStart();
  if (MARKUP_START.test(opening)) throw fileProblem('file_is_markup', { name: file.name });
  if (DOCUMENT_START.test(opening) || isBinary(opening))
    throw fileProblem('file_not_a_table', { name: file.name });

  const isJson = JSON_START.test(opening) || (JSON_NAME.test(file.name) && /^[[{]/.test(opening));
  if (!isJson && JSON_NAME.test(file.name) && /^\s*[[{]/m.test(opening)) {
    throw fileProblem('text_before_json', { name: file.name });
  }
  const tables = isJson
    ? await (await import('./json')).read({ ...file, path }, bench)
    : [{ load: loadCsv.bind(null, bench, openCsv(path, file.name)) }];
  return tables.map((table) => withNotes(table, notes));
};
