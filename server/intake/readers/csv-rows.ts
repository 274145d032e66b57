import { CsvError, type Options, Parser } from 'csv-parse';
import { chunksOf } from '@/server/intake/bytes';
import type { Row } from '@/server/intake/layout/rows';
import { MAX_ROW_BYTES, MEGABYTE } from '@/server/intake/limits';
import { fileProblem } from '@/server/intake/problems';

/** UTF-8 text with a separator between its cells. */
export interface CsvFile {
  path: string;
  name: string;
  size: number;
  separator: string;
  /** The offset and number of the first line that holds cells. */
  start: number;
  firstLine: number;
  /** Its header has no cell for the first column. */
  hasRowNames: boolean;
}

const LINE_BREAK = /\r\n|\n|\r/g;

const BATCH_BYTES = 16_384;

export const csvOptions = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: MAX_ROW_BYTES,
});

export const linesIn = (cells: string[]) =>
  cells.reduce((lines, cell) => lines + (cell.match(LINE_BREAK)?.length ?? 0), 1);

/** Exports write `="007"` to keep Excel from reading a number. */
const unwrap = (cell: string) =>
  cell[0] === '='
    ? (/^="((?:[^"]|"")*)"\s*$/.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell)
    : cell;

/** Reads rows as leniently as a spreadsheet does, a batch at a time. */
export async function* csvRows(file: CsvFile): AsyncGenerator<Row[]> {
  const { name } = file;
  const parser = new Parser(csvOptions(file.separator));
  const validator = new TextDecoder('utf-8', { fatal: true });
  const batch: Row[] = [];
  let line = file.firstLine;
  parser.on('data', (cells: string[]) => {
    if (file.hasRowNames && line === file.firstLine) cells.unshift('');
    batch.push({ number: line, cells: cells.map(unwrap) });
    line += linesIn(cells);
  });
  // Errors arrive through the callbacks as well.
  parser.on('error', () => {});
  const feed = (bytes?: Buffer) =>
    new Promise<void>((resolve, reject) => {
      const done = (error?: Error | null) => (error ? reject(error) : setImmediate(resolve));
      if (bytes) parser.write(bytes, done);
      else parser.end(done);
    });

  try {
    for (const chunk of chunksOf(file.path, file.start)) {
      validator.decode(chunk, { stream: true });

      for (let start = 0; start < chunk.length; start += BATCH_BYTES) {
        await feed(Buffer.from(chunk.subarray(start, start + BATCH_BYTES)));
        yield batch.splice(0);
      }
    }
    validator.decode();
    await feed();
    yield batch;
  } catch (error) {
    if (error instanceof CsvError && error.code === 'CSV_MAX_RECORD_SIZE') {
      throw fileProblem('row_too_large', { name, line, megabytes: MAX_ROW_BYTES / MEGABYTE });
    }
    if (error instanceof CsvError) throw fileProblem('unclosed_quote', { name, line });
    if (error instanceof TypeError) throw fileProblem('mixed_encodings', { name });
    throw error;
  }
}
