import { type ColumnType, timestampValue, type Value } from '@/lib/values';
import { TEXT_TYPES, type TextType } from '@/server/engines/text-values';
import { convertClock } from '@/server/engines/time-zones';

const TYPES: [RegExp, TextType][] = [
  [/^boolean$/, { type: 'boolean', read: (text) => text === 'true' }],
  [/^(tinyint|smallint|integer|bigint)$/, TEXT_TYPES.integer],
  [/^decimal\b/, TEXT_TYPES.decimal],
  [/^(real|double)$/, TEXT_TYPES.float],
  [/^(varchar|uuid)\b/, TEXT_TYPES.text],
  [/^char\b/, { type: 'text', read: (text) => text.trimEnd() }],
  [/^date$/, TEXT_TYPES.date],
  [/^timestamp\b/, TEXT_TYPES.timestamp],
  [
    /^varbinary$/,
    { type: 'other', read: (text) => `\\x${Buffer.from(text, 'base64').toString('hex')}` },
  ],
];

const typeOf = (nativeType: string) =>
  TYPES.find(([pattern]) => pattern.test(nativeType))?.[1] ?? TEXT_TYPES.other;

export const columnTypeOf = (nativeType: string): ColumnType => typeOf(nativeType).type;

export function valueReader(nativeType: string, timeZone: string): (cell: unknown) => Value {
  // Each instant comes in a zone of its own: `2026-03-01 09:30:00.000 Asia/Tokyo`.
  const readInstant = (text: string) => {
    const end = text.lastIndexOf(' ');
    return timestampValue(convertClock(text.slice(0, end), text.slice(end + 1), timeZone));
  };
  const read = /^timestamp.* with time zone$/.test(nativeType)
    ? readInstant
    : typeOf(nativeType).read;
  return (cell) => {
    if (cell === null) return null;
    return read(typeof cell === 'string' ? cell : JSON.stringify(cell));
  };
}
