const END_RECORD = Buffer.from('PK\x05\x06', 'latin1');
const ENTRY = 0x02014b50;
const ENTRY_BYTES = 46;

/** What a zip archive's directory says it holds, read without unpacking anything. */
export function zipEntries(archive: Buffer): { name: string; size: number }[] | undefined {
  const end = archive.lastIndexOf(END_RECORD);
  if (end < 0 || end + 22 > archive.length) return undefined;
  const entries = [];
  let at = archive.readUInt32LE(end + 16);
  while (at + ENTRY_BYTES <= end && archive.readUInt32LE(at) === ENTRY) {
    const nameEnd = at + ENTRY_BYTES + archive.readUInt16LE(at + 28);
    const name = archive.toString('utf8', at + ENTRY_BYTES, nameEnd);
    entries.push({ name, size: archive.readUInt32LE(at + 24) });
    at = nameEnd + archive.readUInt16LE(at + 30) + archive.readUInt16LE(at + 32);
  }
  return entries;
}
