import { fileProblem } from './problems';

export const MEGABYTE = 2 ** 20;

/** For formats that are read as a stream. */
const MAX_STREAMED_BYTES = 1024 * MEGABYTE;
/** For formats that have to be parsed whole: workbooks and JSON documents. */
export const MAX_DOCUMENT_BYTES = 100 * MEGABYTE;
export const MAX_ROW_BYTES = 16 * MEGABYTE;
const MAX_UNPACKED_BYTES = 300 * MEGABYTE;
export const MAX_COLUMNS = 2_000;

/** Goes by the name alone, so that an upload can be refused before it has arrived. */
function maxBytesFor(fileName: string): number {
  return /\.(xls[xmb]?|ods|json)$/i.test(fileName) ? MAX_DOCUMENT_BYTES : MAX_STREAMED_BYTES;
}

export function checkFileSize(name: string, bytes: number, limit = maxBytesFor(name)): void {
  if (bytes > limit) throw fileProblem('file_too_large', { name, megabytes: limit / MEGABYTE });
}

export function checkUnpackedSize(name: string, bytes: number): void {
  if (bytes > MAX_UNPACKED_BYTES) {
    throw fileProblem('file_unpacks_too_large', { name, megabytes: MAX_UNPACKED_BYTES / MEGABYTE });
  }
}

export function checkColumnCount(name: string, columns: number): void {
  if (columns > MAX_COLUMNS) throw fileProblem('too_many_columns', { name, limit: MAX_COLUMNS });
}
