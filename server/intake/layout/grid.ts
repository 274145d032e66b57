import type { ImportNote } from '@/lib/import';
import type { TextTable } from '@/server/intake/columns/text-table';
import { scratchCells } from '@/server/intake/delimited/screened-cells';
import { checkColumnCount, MAX_COLUMNS } from '@/server/intake/limits';
import { note } from '@/server/intake/notes';
import { fileProblem } from '@/server/intake/problems';
import { writeScratch } from '@/server/intake/scratch';
import type { Target } from '@/server/intake/source';
import type { Workbench } from '@/server/intake/workbench';
import { findHeader, type Header } from './header';
import { HEAD_ROWS, isEmpty, quoteRow, type Row } from './rows';
import { RowSieve } from './sieve';

const TAIL_ROWS = 100;
const BATCH_ROWS = 5_000;

/** Rows of text in which a table is still to be found: a CSV file, or a sheet. */
export interface Grid {
  fileName: string;
  /** Its first rows, up to the `HEAD_ROWS`th filled one. */
  head: Row[];
  /** Every row, from the first, a batch at a time. */
  batches(): Iterable<Row[]> | AsyncIterable<Row[]>;
}

/** A grid of rows that are already in memory. */
export function gridOf(fileName: string, rows: Row[]): Grid {
  const head: Row[] = [];
  for (const row of rows) if (head.length < HEAD_ROWS && !isEmpty(row)) head.push(row);
  function* batches() {
    for (let start = 0; start < rows.length; start += BATCH_ROWS) {
      yield rows.slice(start, start + BATCH_ROWS);
    }
  }
  return { fileName, head, batches };
}

export interface Layout {
  header: Header;
  /** The row after which the data starts. */
  lastHeaderRow: number;
  /** The rows of the head that follow it. */
  sample: Row[];
  /** What the header alone says of the table. */
  table: Pick<TextTable, 'columns' | 'headerRow' | 'notes'>;
}

function headerNotes({ titles, rows, units }: Header): ImportNote[] {
  const [first] = rows;
  const last = rows.at(-1);
  const notes = titles[0]
    ? [note('title_rows', { count: titles.length, text: quoteRow(titles[0]) })]
    : [];
  if (!first || !last) return [...notes, note('no_header')];
  if (first === last) return notes;
  if (units.length > 0)
    return [...notes, note('units_row', { row: last.number, text: quoteRow(last) })];
  return [...notes, note('two_row_header', { first: first.number, last: last.number })];
}

export function layoutOf({ fileName: name, head }: Grid, { choice }: Target): Layout {
  const filled = head.filter((row) => !isEmpty(row));
  if (filled.length === 0) throw fileProblem('file_empty', { name });
  for (const row of filled) checkColumnCount(name, row.cells.findLastIndex(Boolean) + 1);
  const header = findHeader(filled, choice.headerRow);
  if (!header) {
    throw fileProblem('no_such_header_row', { name, row: choice.headerRow ?? 0, limit: HEAD_ROWS });
  }
  // Spreadsheets pad rows out to the last column that was ever formatted.
  const used = Math.max(...filled.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  if (header.names.length > MAX_COLUMNS) header.names.length = used;
  const lastHeaderRow = (header.rows.at(-1) ?? header.titles.at(-1))?.number ?? 0;
  return {
    header,
    lastHeaderRow,
    sample: filled.filter(({ number }) => number > lastHeaderRow),
    table: {
      columns: header.names.map((name, at) => ({ header: name, unit: header.units[at] })),
      headerRow: header.rows[0]?.number ?? 0,
      notes: headerNotes(header),
    },
  };
}

const NEEDS_QUOTES = /[",\r\n]/;
const field = (cell = '') => (NEEDS_QUOTES.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** Passes every row of a grid through the sieve, and writes out those that are data. */
export async function sieveGrid(
  bench: Workbench,
  grid: Grid,
  layout: Layout,
  { choice }: Target,
): Promise<TextTable> {
  const { header, lastHeaderRow, table } = layout;
  const width = header.names.length;
  const first: Row[] = [];
  let last: Row[] = [];
  let text = '';

  const sieve = new RowSieve(header, layout.sample, choice.keepFooter ?? false, (row) => {
    const { number, cells } = row;
    if (cells.length > width && cells.slice(width).some((cell) => cell.trim())) {
      const params = { name: grid.fileName, line: number, cells: cells.length, columns: width };
      const { sample } = layout;
      const isRule = sample.length > 1 && sample.every((other) => other.cells.length === width + 1);
      throw fileProblem(isRule ? 'header_too_short' : 'row_too_long', params);
    }
    let line = '';
    for (let column = 0; column < width; column++) line += `${field(cells[column])},`;
    text += `${line}${number}\n`;
    (first.length < HEAD_ROWS ? first : last).push(row);
  });

  async function* pieces() {
    for await (const batch of grid.batches()) {
      for (const row of batch) if (row.number > lastHeaderRow) sieve.take(row);
      yield text;
      text = '';
      last = last.slice(-TAIL_ROWS);
    }
  }
  const path = await writeScratch(bench.scratch, pieces());
  const notes = [...table.notes, ...sieve.finish()];
  const { leadingTotal } = sieve;
  return {
    ...table,
    notes,
    cells: scratchCells(path, width, leadingTotal?.number),
    sample: [...first, ...last].filter((row) => row !== leadingTotal).map((row) => row.cells),
  };
}
