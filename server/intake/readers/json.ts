import { isProblem, messageOf } from '@/lib/problem';
import { quoteText } from '@/lib/sql/quote';
import { chunksOf, readBytes } from '@/server/intake/bytes';
import { loadTextTable } from '@/server/intake/columns/load';
import { cellName } from '@/server/intake/columns/text-table';
import { gridOf, layoutOf, sieveGrid } from '@/server/intake/layout/grid';
import { HEAD_ROWS } from '@/server/intake/layout/rows';
import {
  checkColumnCount,
  checkFileSize,
  MAX_DOCUMENT_BYTES,
  MAX_ROW_BYTES,
} from '@/server/intake/limits';
import { tidyName } from '@/server/intake/names';
import { note } from '@/server/intake/notes';
import { fileProblem } from '@/server/intake/problems';
import { writeScratch } from '@/server/intake/scratch';
import {
  type InputFile,
  type Reader,
  type SourceTable,
  type Target,
  withNotes,
} from '@/server/intake/source';
import { quotePath, type Workbench } from '@/server/intake/workbench';
import { Fields, type Leaf, leavesOf, parseShape, pointerTo } from './json-shape';

const BOM = Buffer.from('\ufeff');
/** DuckDB would round a number this long to a double, but leaves it alone as a string. */
const LONG_NUMBER = quoteText(String.raw`([^\\]":\s*)(-?[0-9][0-9.]{16,})([\s,}])`);
const EXACT_JSON = String.raw`regexp_replace(json, ${LONG_NUMBER}, '\1"\2"\3', 'g')`;

/** A query for records as `json`, and the same with their position as `ordinality`. */
type Records = (numbered: boolean) => string;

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

async function loadRecords(bench: Workbench, file: InputFile, records: Records, target: Target) {
  const shapes = await bench.all<[string]>(
    `SELECT json_structure(json) FROM (${records(true)}) GROUP BY ALL ORDER BY min(ordinality)`,
  );
  const parsed = shapes.map(([structure]) => parseShape(structure));
  if (parsed.length > 0 && parsed.every(Array.isArray)) {
    const rows = await bench.all<[(string | null)[]]>(
      `SELECT json ->> '$[*]' FROM (${records(false)})`,
    );
    const grid = gridOf(
      file.name,
      rows.map(([cells], index) => ({ number: index + 1, cells: cells.map((cell) => cell ?? '') })),
    );
    const table = await sieveGrid(bench, grid, layoutOf(grid, target), target);
    return loadTextTable(bench, { ...table, decimalMark: '.' }, target);
  }

  const found = new Fields();
  for (const shape of parsed) {
    found.add(shape);
    checkColumnCount(file.name, found.size);
  }
  const fields = found.list();
  if (fields.length === 0) throw fileProblem('file_empty', { name: file.name });
  const pointers = fields.map(({ pointer }) => quoteText(pointer)).join(', ');
  const cells = fields.map((_, index) => `nullif(cells[${index + 1}], '') AS ${cellName(index)}`);
  const cellsOf = (numbered: boolean) =>
    `SELECT ${cells.join(', ')} ${numbered ? ', ordinality AS row_number' : ''}
     FROM (SELECT *, json_extract_string(${EXACT_JSON}, [${pointers}]) AS cells FROM (${records(numbered)}))`;
  const sample = await bench.all<(string | null)[]>(`${cellsOf(false)} LIMIT ${HEAD_ROWS}`);
  const table = {
    columns: fields.map(({ header, storesNumbers }) => ({
      header: tidyName(header),
      storesNumbers,
    })),
    cells: () => ({ query: cellsOf(false), numbered: cellsOf(true) }),
    sample: sample.map((row) => row.map((cell) => cell ?? '')),
    decimalMark: '.' as const,
    notes: [],
  };
  return loadTextTable(bench, table, target);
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

async function findTables(bench: Workbench, file: InputFile): Promise<SourceTable[]> {
  const tableOf = (records: Records, name?: string): SourceTable => ({
    name,
    load: (target) =>
      loadRecords(bench, file, records, target).catch((error) => {
        throw explain(error, file);
      }),
  });
  const values = (format: string, maxBytes: number) => (numbered: boolean) =>
    `FROM read_json_objects(${quotePath(file.path)}, format = '${format}', compression = 'uncompressed',
      maximum_object_size = ${maxBytes}, hive_partitioning = false) ${numbered ? 'WITH ORDINALITY' : ''}`;

  if (hasOneValuePerLine(file)) return [tableOf(values('newline_delimited', MAX_ROW_BYTES))];
  checkFileSize(file.name, file.size, MAX_DOCUMENT_BYTES);
  const isArray = readBytes(file.path, 0, 4_096).toString().trimStart().startsWith('[');
  if (isArray) return [tableOf(values('array', MAX_ROW_BYTES))];

  const documents = values('unstructured', Math.max(MAX_ROW_BYTES, file.size * 2));
  const [only, another] = await bench.all<[string]>(
    `SELECT json_structure(json) FROM (${documents(false)} LIMIT 2)`,
  );
  const members = only && !another ? leavesOf(parseShape(only[0])) : [];
  const lists = members.filter(({ shape }) => Array.isArray(shape) && typeof shape[0] !== 'string');
  const isEmptyList = ({ shape }: Leaf) => Array.isArray(shape) && shape[0] === 'NULL';
  if (members.length > 0 && members.every(isEmptyList)) return [];
  if (lists.length === 0) return [tableOf(documents)];

  const names = members
    .filter((member) => !lists.includes(member))
    .map(({ path }) => path.join('.'));
  const notes = names.length > 0 ? [note('other_members', { names: names.join(', ') })] : [];
  return lists.map(({ path }) => {
    const items = `SELECT (${EXACT_JSON} -> ${quoteText(pointerTo(path))})::JSON[] AS items FROM (${documents(false)})`;
    const records = () =>
      `SELECT unnest(items) AS json, generate_subscripts(items, 1) AS ordinality FROM (${items})`;
    return withNotes(tableOf(records, path.at(-1)), notes);
  });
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
