import { stringify } from 'csv-stringify/sync';
import type { ResultColumn } from '@/lib/answer';
import { isNumeric, type Value } from '@/lib/values';

/** What a spreadsheet would run as a formula. Chinese editions accept the full-width signs too. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;
const NUMBER = /^-\d+(\.\d+)?(e[+-]?\d+)?$/i;

const asText = (text: string) => (FORMULA.test(text) ? `'${text}` : text);

/** csv-stringify's own `escape_formulas` cannot spare the exact strings that are numbers. */
function cellOf(value: Value, column: ResultColumn | undefined): Value {
  if (typeof value === 'boolean') return String(value);
  if (typeof value !== 'string' || !column) return value;
  if (isNumeric(column.type) && NUMBER.test(value)) return value;
  // Excel reads a timestamp only with a space for its T.
  return asText(column.type === 'timestamp' ? value.replace('T', ' ') : value);
}

const FORMAT = { record_delimiter: 'windows', quoted_match: /^$|[\r\n]/ };

/** Values are unrounded. NULL is an empty cell, and empty text a quoted one. */
export function csvRows(columns: ResultColumn[], rows: Value[][]): string {
  const cells = rows.map((row) => row.map((value, index) => cellOf(value, columns[index])));
  return stringify(cells, FORMAT);
}

export function toCsv(columns: ResultColumn[], rows: Value[][]): string {
  const header = columns.map((column) => asText(column.name));
  // Without the byte order mark, Excel reads UTF-8 as the local code page.
  return stringify([header], { ...FORMAT, bom: true }) + csvRows(columns, rows);
}
