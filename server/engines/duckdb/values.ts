import {
  DuckDBDecimalValue,
  DuckDBTimestampTZValue,
  DuckDBTimestampValue,
  type DuckDBValue,
} from '@duckdb/node-api';
import {
  type ColumnType,
  decimalValue,
  floatValue,
  integerValue,
  timestampValue,
  type Value,
} from '@/lib/values';
import { convertClock } from '@/server/engines/time-zones';

const TYPES: [RegExp, ColumnType][] = [
  [/[\]]$|^(STRUCT|MAP|UNION)\b/, 'other'],
  [/^U?(TINY|SMALL|BIG|HUGE)INT$|^U?INTEGER$|^BIGNUM$/, 'integer'],
  [/^(DECIMAL|DOUBLE|FLOAT)/, 'decimal'],
  [/^(VARCHAR|ENUM|UUID)/, 'text'],
  [/^BOOLEAN$/, 'boolean'],
  [/^DATE$/, 'date'],
  [/^TIMESTAMP/, 'timestamp'],
];

export function columnTypeOf(nativeType: string): ColumnType {
  return TYPES.find(([pattern]) => pattern.test(nativeType))?.[1] ?? 'other';
}

/** The client would print an instant with the machine's present offset, whatever its date. */
const wallClock = ({ micros }: DuckDBTimestampTZValue, timeZone: string) =>
  convertClock(new DuckDBTimestampValue(micros).toString(), 'UTC', timeZone);

/** The shortest decimal that reads back as this single-precision float: 0.1, not 0.10000000149. */
function shortestFloat(float: number): number {
  for (let digits = 1; digits < 9; digits++) {
    const candidate = Number(float.toPrecision(digits));
    if (Math.fround(candidate) === float) return candidate;
  }
  return float;
}

export function valueReader(nativeType: string, timeZone: string): (cell: DuckDBValue) => Value {
  const isTimestamp = columnTypeOf(nativeType) === 'timestamp';
  const isSingle = nativeType === 'FLOAT';
  return (cell) => {
    if (typeof cell === 'number') return floatValue(isSingle ? shortestFloat(cell) : cell);
    if (typeof cell === 'bigint') return integerValue(cell);
    if (cell === null || typeof cell !== 'object') return cell;
    if (cell instanceof DuckDBDecimalValue) return decimalValue(cell.toString());
    if (cell instanceof DuckDBTimestampTZValue) return timestampValue(wallClock(cell, timeZone));
    return isTimestamp ? timestampValue(cell.toString()) : cell.toString();
  };
}
