import { fileProblem } from './problems';

const MEGABYTE = 2 ** 20;

/** Formats that are read as a stream. */
export const MAX_STREAMED_BYTES = 1024 * MEGABYTE;
/** Formats that have to be parsed whole: workbooks and JSON documents. */
export const MAX_DOCUMENT_BYTES = 100 * MEGABYTE;
/** What a workbook, which is a zip archive, may unpack to. */
export const MAX_UNPACKED_BYTES = 1024 * MEGABYTE;
export const MAX_COLUMNS = 2_000;

/** Goes by the name alone, so that an upload can be refused before it has arrived. */
export function maxBytesFor(fileName: string): number {
  return /\.(xls[xmb]?|ods|json)$/i.test(fileName) ? MAX_DOCUMENT_BYTES : MAX_STREAMED_BYTES;
}

export function checkFileSize(fileName: string, bytes: number, limit = maxBytesFor(fileName)) {
  if (bytes > limit) {
    throw fileProblem('file_too_large', { name: fileName, megabytes: limit / MEGABYTE });
  }
}
