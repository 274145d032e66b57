import { statSync } from 'node:fs';
import type { ImportNote } from '@/lib/import';
import { quoteText } from '@/lib/sql/quote';
import type { PlainForm } from '@/server/intake/columns/reading';
import { cellName, type TextTable } from '@/server/intake/columns/text-table';
import { MAX_ROW_BYTES } from '@/server/intake/limits';
import { note } from '@/server/intake/notes';
import { quotePath } from '@/server/intake/workbench';
import { type Body, Screen } from './screen';

export class IrregularCsv extends Error {}

/** SQL that reads delimited text with nothing detected, guessed or skipped. */
export function delimitedSql(path: string, types: string[], options: Record<string, unknown>) {
  const settings = Object.entries(options).map(([name, value]) => `${name} = ${value}`);
  const columns = types.map((type, column) => `${cellName(column)}: ${quoteText(type)}`);
  return `read_csv(${quotePath(path)}, auto_detect = false, quote = '"', escape = '"',
    compression = 'none', hive_partitioning = false, ${settings.join(', ')},
    columns = {${columns.join(', ')}})`;
}

/**
 * Offers a file's columns as typed until the screen, which runs beside DuckDB, finds a cell that
 * is not plain. `queriesFor` reads the body with the given types.
 */
export function screenedCells(
  body: Body,
  queriesFor: (types: string[]) => { query: string; numbered: string },
): TextTable['cells'] {
  const failed = new Set<number>();
  /** The forms that the whole body is known to have. */
  let passed: { forms: string[]; notes: ImportNote[] } | undefined;

  async function confirm(forms: (PlainForm | undefined)[]) {
    const isKnown = forms.every((form, at) => !form || JSON.stringify(form) === passed?.forms[at]);
    if (passed && isKnown) return passed.notes;
    const screen = new Screen(body, [...forms]);
    if (!(await screen.run())) throw new IrregularCsv();
    const missed = [...forms.keys()].filter((column) => forms[column] && !screen.forms[column]);
    for (const column of missed) failed.add(column);
    passed = {
      forms: screen.forms.map((form) => JSON.stringify(form)),
      notes: screen.sawEmptyLine ? [note('empty_rows')] : [],
    };
    return missed.length === 0 ? passed.notes : undefined;
  }

  return (wanted) => {
    const forms = wanted.map((form, column) => (failed.has(column) ? undefined : form));
    return {
      ...queriesFor(forms.map((form) => form?.type ?? 'VARCHAR')),
      ready: new Set(forms.flatMap((form, column) => (form ? cellName(column) : []))),
      confirm: () => confirm(forms),
    };
  };
}

/**
 * The cells of a comma-separated scratch file, to which other sources come down. A last column
 * holds each row's number, or nothing where the rows are simply counted.
 */
export function scratchCells(path: string, width: number, exceptRow?: number): TextTable['cells'] {
  const { size } = statSync(path);
  const body = { path, start: 0, end: size, separator: ',', lineEnd: '\n' };
  const options = { header: false, delim: "','", new_line: "'\\n'", max_line_size: MAX_ROW_BYTES };
  const number = cellName(width);
  const where = exceptRow === undefined ? '' : `WHERE ${number} <> '${exceptRow}'`;
  const cells = screenedCells(body, (types) => {
    const rows = delimitedSql(path, types, { ...options, buffer_size: MAX_ROW_BYTES });
    const rowNumber = `coalesce(${number}::BIGINT, ordinality) AS row_number`;
    return {
      query: `FROM ${rows} ${where}`,
      numbered: `SELECT *, ${rowNumber} FROM ${rows} WITH ORDINALITY ${where}`,
    };
  });
  return (forms) => cells([...forms, undefined]);
}
