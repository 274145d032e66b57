import { readBytes } from '@/server/intake/bytes';
import { fileProblem } from '@/server/intake/problems';
import { type Reader, withNotes } from '@/server/intake/source';
import { loadCsv } from './csv';
import { openCsv } from './csv-file';
import { asUtf8 } from './encoding';

const JSON_START = /^(\{\s*["}]|\[\s*[{[\]])/;
const JSON_NAME = /\.(json|jsonl|ndjson)$/i;
const MARKUP_START = /^(<(\?xml|!doctype|html|table|meta)\b|%PDF-|\{\\rtf)/i;

/** Text has the odd control character, where random bytes have one in ten. */
const isBinary = (text: string) => (text.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > text.length / 30;

/** Reads any file with no signature: JSON, or delimited text. */
export const read: Reader = async (file, bench) => {
  const { path, notes } = await asUtf8(file, bench.scratch);
  const opening = readBytes(path, 0, 4_096).toString().trimStart();
  if (MARKUP_START.test(opening) || isBinary(opening))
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
