import {
  type ColumnType,
  floatValue,
  integerValue,
  timestampValue,
  type Value,
} from '@/lib/values';
import { convertClock } from '@/server/engines/time-zones';

const DECLARED_TYPES: [RegExp, ColumnType][] = [
  [/BOOL/i, 'boolean'],
  [/DATETIME|TIMESTAMP/i, 'timestamp'],
  [/DATE/i, 'date'],
  [/INT/i, 'integer'],
  [/CHAR|CLOB|TEXT/i, 'text'],
  [/REAL|FLOA|DOUB|DEC|NUM|MONEY/i, 'decimal'],
];

const ISO_DATE = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;
const ISO_TIME = /^\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/;
const INSTANT = /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d)(:\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;

/** SQLite has no type for an instant. It is text that ends in `Z` or an offset. */
export const isInstant = (cell: unknown) => typeof cell === 'string' && INSTANT.test(cell);

/** An instant as the zone's clocks show it. Anything else stays as it is. */
export function localTime(cell: unknown, timeZone: string): unknown {
  const [, date, time, seconds = ':00', zone] =
    (typeof cell === 'string' && INSTANT.exec(cell)) || [];
  if (!zone) return cell;
  return convertClock(`${date} ${time}${seconds}`, zone === 'Z' ? '+00:00' : zone, timeZone);
}

/** SQLite lets any column hold anything, so the values decide and the declaration breaks ties. */
export function columnTypeOf(declaration: string | null, cells: unknown[]): ColumnType {
  const declared = DECLARED_TYPES.find(([pattern]) => pattern.test(declaration ?? ''))?.[1];
  const present = cells.filter((cell) => cell !== null);
  const all = (test: (cell: unknown) => boolean) => present.every(test);
  const allMatch = (pattern: RegExp) =>
    all((cell) => typeof cell === 'string' && pattern.test(cell));

  if (present.length === 0) return declared ?? 'text';
  if (declared === 'boolean' && all((cell) => cell === 0n || cell === 1n)) return 'boolean';
  if (all((cell) => typeof cell === 'bigint'))
    return declared === 'decimal' ? 'decimal' : 'integer';
  if (all((cell) => typeof cell === 'bigint' || typeof cell === 'number')) return 'decimal';
  if (allMatch(ISO_DATE)) return 'date';
  if (allMatch(ISO_TIME)) return 'timestamp';
  return present.some(Buffer.isBuffer) ? 'other' : 'text';
}

export function toValue(cell: unknown, type: ColumnType, timeZone: string): Value {
  if (cell === null) return null;
  if (typeof cell === 'bigint') return type === 'boolean' ? cell === 1n : integerValue(cell);
  if (typeof cell === 'number') return floatValue(cell);
  if (Buffer.isBuffer(cell)) return `\\x${cell.toString('hex')}`;
  return type === 'timestamp' ? timestampValue(String(localTime(cell, timeZone))) : String(cell);
}
