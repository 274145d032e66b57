import { isProblem, messageOf } from '@/lib/problem';
import { quoteText } from '@/lib/sql/quote';
import { chunksOf, readBytes } from '@/server/intake/bytes';
import { checkFileSize, MAX_DOCUMENT_BYTES, MAX_ROW_BYTES } from '@/server/intake/limits';
import { note } from '@/server/intake/notes';
import { fileProblem } from '@/server/intake/problems';
import { writeScratch } from '@/server/intake/scratch';
import { type InputFile, type Reader, type SourceTable, withNotes } from '@/server/intake/source';
import { quotePath, type Workbench } from '@/server/intake/workbench';
import { recordsInDocument } from './json-document';
import { EXACT_JSON, loadRecords } from './json-records';
import { type Leaf, leavesOf, parseShape, pointerTo, type Shape } from './json-shape';
import { SPLIT_MEMBERS, splitRecords } from './json-split';

const BOM = Buffer.from('\ufeff');

function explain(error: unknown, { name }: InputFile): unknown {
  const message = messageOf(error);
  if (isProblem(error) || !/JSON|maximum_object_size/.test(message)) return error;
  const [, where = '', why = 'it is cut short, or has a record that is too large'] =
    /at byte \d+ in ((?:line|record\/value) \d+): ([^.\n]+)/.exec(message) ?? [];
  const reason = [
    why.replace('input length is 0', 'a value is missing'),
    where.replace('/value', ''),
  ]
    .filter(Boolean)
    .join(', at ');
  return fileProblem('invalid_json', { name, reason });
}

/** JSON Lines has a whole value on its first line, and goes on. */
function hasOneValuePerLine({ path, name }: InputFile): boolean {
  const opening = readBytes(path, 0, 2 ** 20)
    .toString()
    .trim();
  const end = opening.indexOf('\n');
  try {
    JSON.parse(end < 0 ? opening : opening.slice(0, end));
    return end >= 0 || /\.(jsonl|ndjson)$/i.test(name);
  } catch {
    return false;
  }
}

function leftOut(members: Leaf[]) {
  const names = members.map(({ path }) => path.join('.')).join(', ');
  return names ? [note('other_members', { names })] : [];
}

/** The lists of records inside a document, such as `data` in `{"data": […], "page": 1}`. */
function listsIn(document: Shape) {
  const members = leavesOf(document);
  const itemOf = ({ shape }: Leaf) => (Array.isArray(shape) ? shape[0] : undefined);
  const lists = members.filter((member) => typeof itemOf(member) === 'object');
  return {
    lists,
    notes: leftOut(members.filter((member) => !lists.includes(member))),
    isEmpty: members.every((member) => itemOf(member) === 'NULL'),
  };
}

async function stored(bench: Workbench, query: string): Promise<string> {
  const table = bench.uniqueName();
  await bench.run(`CREATE TEMP TABLE ${table} AS ${query}`);
  return table;
}

/** A document that is no table is one record. */
async function recordsOf(bench: Workbench, shape: Shape, document: string): Promise<string> {
  const query = recordsInDocument(shape, document);
  if (!query) return document;
  const records = await stored(bench, query);
  return (await bench.all(`FROM ${records} LIMIT 1`)).length > 0 ? records : document;
}

async function findTables(bench: Workbench, file: InputFile): Promise<SourceTable[]> {
  const tableOf = (records: string, name?: string): SourceTable => ({
    name,
    load: (target) =>
      loadRecords(bench, file.name, records, target).catch((error) => {
        throw explain(error, file);
      }),
  });
  const values = (format: string, maxBytes = MAX_ROW_BYTES) =>
    `read_json_objects(${quotePath(file.path)}, format = '${format}', compression = 'uncompressed',
      maximum_object_size = ${maxBytes}, hive_partitioning = false)`;

  if (hasOneValuePerLine(file)) return [tableOf(values('newline_delimited'))];
  checkFileSize(file.name, file.size, MAX_DOCUMENT_BYTES);
  const isArray = readBytes(file.path, 0, 4_096).toString().trimStart().startsWith('[');
  if (isArray) return [tableOf(values('array'))];

  const documents = values('unstructured', Math.max(MAX_ROW_BYTES, file.size + 1));
  const [only, another] = await bench.all<[string]>(
    `SELECT json_structure(json) FROM (FROM ${documents} LIMIT 2)`,
  );
  if (!only || another) return [tableOf(documents)];
  const shape = parseShape(only[0]);
  const { lists, notes, isEmpty } = listsIn(shape);
  const split = await splitRecords(bench, file.name, shape, documents);
  if (split) {
    const others = leavesOf(shape).filter(({ path }) => !SPLIT_MEMBERS.includes(path.join('.')));
    return [withNotes(tableOf(await stored(bench, split)), leftOut(others))];
  }
  if (lists.length === 0) return isEmpty ? [] : [tableOf(await recordsOf(bench, shape, documents))];

  const tables = [];
  for (const { path } of lists) {
    const items = `(${EXACT_JSON} -> ${quoteText(pointerTo(path))})::JSON[]`;
    const records = await stored(bench, `SELECT unnest(${items}) AS json FROM ${documents}`);
    tables.push(withNotes(tableOf(records, path.at(-1)), notes));
  }
  return tables;
}

export const read: Reader = async (file, bench) => {
  const hasBom = readBytes(file.path, 0, BOM.length).equals(BOM);
  const path = hasBom
    ? await writeScratch(bench.scratch, chunksOf(file.path, BOM.length))
    : file.path;
  return findTables(bench, { ...file, path }).catch((error) => {
    throw explain(error, file);
  });
};
