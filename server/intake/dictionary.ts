import type { ImportedTable } from '@/lib/import';
import { isEmpty } from './layout/rows';
import { sameName, stemOf, tidyName } from './names';
import { note } from './notes';
import { openCsv } from './readers/csv-file';
import { csvRows } from './readers/csv-rows';
import { asUtf8 } from './readers/encoding';
import type { InputFile } from './source';

const FIELD_HEADER = /^(field|column|name|字段|列)/i;
const DESCRIPTION_HEADER = /description|meaning|comment|说明|描述|含义|注释/i;
const TABLE_HEADER = /^(table|表)/i;

async function readEntries(file: InputFile, scratch: string) {
  const { path } = await asUtf8(file, scratch);
  const rows: string[][] = [];
  for await (const batch of csvRows(openCsv(path, file.name))) {
    rows.push(...batch.filter((row) => !isEmpty(row)).map(({ cells }) => cells));
  }
  const header = (rows[0] ?? []).map(tidyName);
  const [field = -1, description = -1, table = -1] = [
    FIELD_HEADER,
    DESCRIPTION_HEADER,
    TABLE_HEADER,
  ].map((pattern) => header.findIndex((name) => pattern.test(name)));
  const hasHeader = field >= 0 && description >= 0 && field !== description;
  return rows.slice(hasHeader ? 1 : 0).map((cells) => {
    const at = hasHeader ? description : 1;
    // A last column takes the rest of the line, in case its commas were not quoted.
    const text = cells.slice(at, at >= header.length - 1 ? undefined : at + 1).join(', ');
    const parts = hasHeader ? [cells[table], cells[field]] : [cells[0]];
    return { field: tidyName(parts.filter(Boolean).join('.')), description: text.trim() };
  });
}

/** Describes the columns of the file with the same stem, or of all files when there is none. */
export async function applyDictionary(file: InputFile, all: ImportedTable[], scratch: string) {
  const stem = stemOf(stemOf(file.name));
  const own = all.filter(
    ({ name, files }) =>
      sameName(name, stem) || files.some((source) => sameName(stemOf(source), stem)),
  );
  const tables = own.length > 0 ? own : all;
  const unknown: string[] = [];
  for (const { field, description } of await readEntries(file, scratch)) {
    const columns = tables.flatMap((table) =>
      table.columns.filter(
        ({ name }) => sameName(name, field) || sameName(`${table.name}.${name}`, field),
      ),
    );
    if (columns.length === 0) unknown.push(field);
    if (description) for (const column of columns) column.description = description;
  }
  if (unknown.length > 0) {
    tables[0]?.notes.push(note('unknown_fields', { name: file.name, names: unknown.join(', ') }));
  }
}
