import { closeSync, openSync, readSync } from 'node:fs';

/** Up to `length` bytes of a file, from `start`. */
export function readBytes(path: string, start: number, length: number): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, start));
  } finally {
    closeSync(descriptor);
  }
}

/** Walks through a file. Each chunk is only valid until the next is taken. */
export function* chunksOf(path: string, start = 0, end = Infinity): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  const buffer = Buffer.allocUnsafe(2 ** 16);
  try {
    for (let position = start; position < end; ) {
      const length = Math.min(buffer.length, end - position);
      const read = readSync(descriptor, buffer, 0, length, position);
      if (read === 0) return;
      yield buffer.subarray(0, read);
      position += read;
    }
  } finally {
    closeSync(descriptor);
  }
}
