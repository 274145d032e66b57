import { CsvError, parse } from 'csv-parse/sync';
import { messageOf } from '@/lib/problem';
import { quoteText } from '@/lib/sql/quote';
import { chunksOf, readBytes } from '@/server/intake/bytes';
import { isMissing } from '@/server/intake/columns/cells';

import type { TextTable } from '@/server/intake/columns/text-table';
import type { Body } from '@/server/intake/delimited/screen';
import {
  delimitedSql,
  IrregularCsv,
  screenedCells,
} from '@/server/intake/delimited/screened-cells';
import type { Grid, Layout } from '@/server/intake/layout/grid';
import type { Header } from '@/server/intake/layout/header';
import { isEmpty, quoteRow, type Row } from '@/server/intake/layout/rows';
import { RowSieve } from '@/server/intake/layout/sieve';
import { ANY_LABEL } from '@/server/intake/layout/totals';
import { writeScratch } from '@/server/intake/scratch';
import type { Target } from '@/server/intake/source';
import type { Workbench } from '@/server/intake/workbench';
import { type CsvFile, csvOptions, linesIn } from './csv-rows';

const [LF, CR, QUOTE] = [10, 13, 34];

const TAIL_BYTES_PER_COLUMN = 512;

/** The offset at which a line of the file starts. */
function offsetOfLine(file: CsvFile, line: number): number {
  let [offset, current, previous] = [file.start, file.firstLine, 0];
  for (const chunk of chunksOf(file.path, file.start)) {
    for (const byte of chunk) {
      const endsBreak = previous === CR && byte === LF;
      if (current === line && !endsBreak) return offset;
      if (!endsBreak && (byte === LF || byte === CR)) current++;
      previous = byte;
      offset++;
    }
  }
  return offset;
}

function countLines(file: CsvFile, end: number): number {
  let lines = file.firstLine;
  for (const chunk of chunksOf(file.path, file.start, end)) {
    for (let at = chunk.indexOf(LF); at >= 0; at = chunk.indexOf(LF, at + 1)) lines++;
  }
  return lines;
}

/** The file's last rows, each with the offset at which it starts. */
function readTail(file: CsvFile, width: number) {
  const length = Math.min(Math.floor(file.size / 2), (width + 2) * TAIL_BYTES_PER_COLUMN);
  const bytes = readBytes(file.path, file.size - length, length);
  // The file ends outside quotes, so a row starts after any break with an even number to come.
  let [start, quoted] = [length, false];
  for (let at = length - 1; at >= 0; at--) {
    if (bytes[at] === QUOTE) quoted = !quoted;
    else if (bytes[at] === LF && !quoted) start = at + 1;
  }
  const rows: { cells: string[]; offset: number }[] = [];
  const base = file.size - length + start;
  let offset = base;
  parse(bytes.subarray(start), {
    ...csvOptions(file.separator),
    on_record: (cells: string[], { bytes: end }) => {
      rows.push({ cells, offset });
      offset = base + end;
      return null;
    },
  });
  return rows;
}

/** DuckDB reads only regular files. Any other is left to the lenient reader and the sieve. */
export const isIrregularCsv = (error: unknown) =>
  error instanceof IrregularCsv || error instanceof CsvError || /CSV Error/.test(messageOf(error));

/** Whether a row is empty, repeats the header, or has a total's label and the gaps of one. */
function needsSieve(cells: string[], { rows }: Header): boolean {
  const row = { number: 0, cells };
  const hasGaps = cells.length < 3 || cells.some((cell) => cell.trim() === '' || isMissing(cell));
  const isTotal = hasGaps && cells.some((cell) => ANY_LABEL.test(cell.trim()));
  return isTotal || isEmpty(row) || rows.some((header) => quoteRow(header) === quoteRow(row));
}

/**
 * Lets DuckDB read a long file in place, in parallel, when its first and last rows show nothing
 * to sieve out from among the data. Returns nothing when they do.
 */
export async function directTable(
  bench: Workbench,
  file: CsvFile,
  { head }: Grid,
  layout: Layout,
  { choice }: Target,
): Promise<TextTable | undefined> {
  const { header, lastHeaderRow, table } = layout;
  const width = header.names.length;
  const top = head.filter(({ number }) => number > lastHeaderRow);
  const tail = readTail(file, width);

  const sift = (firstTailLine: number) => {
    const data: Row[] = [];
    const sieve = new RowSieve(header, layout.sample, choice.keepFooter ?? false, (row) => {
      data.push(row);
    });
    let line = firstTailLine;
    const bottom = tail.map(({ cells, offset }) => {
      line += linesIn(cells);
      return { number: line - linesIn(cells), cells, offset };
    });
    for (const row of [...top, ...bottom]) sieve.take(row);
    const notes = sieve.finish();
    const closing = bottom.slice(
      bottom.findIndex(({ number }) => number === data.at(-1)?.number) + 1,
    );
    return { data, sieve, notes, closing };
  };
  // Counting lines takes a pass over the file, which only a note that names a row is worth.
  let sifted = sift(file.size);
  const { data, sieve, closing } = sifted;
  const leftOutEarly = (sieve.firstLeftOut?.number ?? Infinity) < (data.at(-1)?.number ?? 0);
  const isRagged = data.some(({ cells }) => cells.length !== width);
  if (tail.length < 2 || closing.length === tail.length) return undefined;
  if (leftOutEarly || isRagged || sieve.reliedOnSums) return undefined;
  if (sieve.firstLeftOut) sifted = sift(countLines(file, tail[0]?.offset ?? 0));

  const firstLine = top.find((row) => !isEmpty(row))?.number ?? 0;
  const start = offsetOfLine(file, firstLine);
  const end = closing[0]?.offset ?? file.size;
  const lineEnd = readBytes(file.path, (tail[1]?.offset ?? 2) - 2, 1)[0] === CR ? '\r\n' : '\n';
  const body: Body = {
    ...file,
    start,
    end,
    lineEnd,
    lookout: {
      firstHeader: header.rows[0]?.cells[0] ?? '',
      needsSieve: (cells) => needsSieve(cells, header),
    },
  };
  // DuckDB can pass over a header and empty lines. Anything more is cut off a copy.
  const isBare = file.firstLine === 1 && table.headerRow === 1 && firstLine === 2;
  const inPlace = isBare && file.size - end === closing.length * lineEnd.length && width > 1;
  const path = inPlace
    ? file.path
    : await writeScratch(bench.scratch, chunksOf(file.path, start, end));

  const cells = screenedCells(body, (types) => {
    const rows = delimitedSql(path, types, { header: inPlace, delim: quoteText(file.separator) });
    const rowNumber = `ordinality + ${firstLine - 1} AS row_number`;
    return {
      query: `FROM ${rows}`,
      numbered: `SELECT *, ${rowNumber} FROM ${rows} WITH ORDINALITY`,
    };
  });
  const notes = [...table.notes, ...sifted.notes];
  return { ...table, notes, cells, sample: data.map((row) => row.cells) };
}
