import { statSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { readBytes } from '@/server/intake/bytes';
import { isNumber } from '@/server/intake/columns/number-text';
import { best, countOf } from '@/server/intake/columns/reading';
import { modeOf } from '@/server/intake/layout/rows';
import { type CsvFile, csvOptions } from './csv-rows';

/** The comma comes last, and so loses a tie: it is the one that also occurs inside values. */
const SEPARATORS = ['\t', ';', '|', ','];
/** The unit separator, which no text holds, keeps each line of a one-column file whole. */
export const NO_SEPARATOR = '\x1f';
const SAMPLE_ROWS = 60;
const OPENING_BYTES = 2 ** 17;

function rowsWith(text: string, separator: string): string[][] {
  return parse(text, {
    ...csvOptions(separator),
    ltrim: false,
    to: SAMPLE_ROWS,
    skip_empty_lines: true,
    skip_records_with_error: true,
  });
}

/** Lines of title may come first. In one column of prose, a space follows every comma. */
function isTable(rows: string[][]): boolean {
  const start = rows.findIndex((cells) => cells.length > 1);
  const [header, next = header] = rows.slice(start);
  if (start < 0 || !header) return false;
  const isProse = header.slice(1).every((cell) => cell.startsWith(' '));
  const isMostlySplit = countOf(rows, (cells) => cells.length > 1) * 2 > rows.length;
  return start === 0 || isMostlySplit || (!isProse && next?.length === header.length);
}

/** A header over values such as `1,5` or `1,200.50` that nobody quoted. */
function isListOfNumbers(text: string): boolean {
  const [header = '', ...values] = text.trim().split(/[\r\n]+/, SAMPLE_ROWS);
  return !header.includes(',') && values.every((value) => isNumber(value.trim()));
}

/** The separator that splits the start of a file into rows of the most even width. */
function findSeparator(text: string): string {
  const candidates = SEPARATORS.filter((separator) => text.includes(separator)).flatMap(
    (separator) => {
      const rows = rowsWith(text, separator);
      const split = rows.map((cells) => cells.length).filter((width) => width > 1);
      const usual = modeOf(split);
      const score = (split.length + countOf(split, (width) => width === usual)) / rows.length;
      return isTable(rows) ? { separator, score, usual } : [];
    },
  );
  const [first, second] = best(candidates, ({ score }) => score);
  // A stray tab or bar in every row is likelier than a table that is almost all commas.
  const winner = first && second && second.usual > first.usual * 2 ? second : first;
  if (!winner || (winner.separator === ',' && isListOfNumbers(text))) return NO_SEPARATOR;
  return winner.separator;
}

/**
 * R leaves its row numbers out of the header. That it quotes them, beside values that it leaves
 * bare, tells them from a first column of data under a header that lacks its last name.
 */
function hasRowNames(text: string, separator: string): boolean {
  const [header = [], ...rows] = rowsWith(text, separator);
  const lines = text.split(/[\r\n]+/, rows.length + 1).slice(1);
  return (
    rows.every((cells) => cells.length === header.length + 1) &&
    rows.some((cells) => cells.at(-1)) &&
    lines.every((line) => /^"\d+"/.test(line)) &&
    lines.some((line) => line.replace(/"[^"]*"/g, '').replaceAll(separator, ''))
  );
}

/** `path` holds UTF-8. */
export function openCsv(path: string, name: string): CsvFile {
  const opening = readBytes(path, 0, OPENING_BYTES).toString();
  const [preface = '', declared] = /^\ufeff?(?:"?sep=(.)"?(?:\r\n|\n|\r))?/i.exec(opening) ?? [];
  const text = opening.slice(preface.length);
  const separator = declared ?? findSeparator(text);
  return {
    path,
    name,
    size: statSync(path).size,
    separator,
    hasRowNames: text.startsWith('"') && hasRowNames(text, separator),
    start: Buffer.byteLength(preface),
    firstLine: declared ? 2 : 1,
  };
}
