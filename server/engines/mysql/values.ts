import mysql, { type FieldPacket } from 'mysql2';
import { type ColumnType, integerValue, type Value } from '@/lib/values';
import { TEXT_TYPES, type TextType } from '@/server/engines/text-values';

const { Types } = mysql;
const BINARY_CHARSET = 63;

const FIELD_TYPES: [number[], TextType][] = [
  [
    [Types.TINY, Types.SHORT, Types.INT24, Types.LONG, Types.LONGLONG, Types.YEAR],
    TEXT_TYPES.integer,
  ],
  [[Types.DECIMAL, Types.NEWDECIMAL], TEXT_TYPES.decimal],
  [[Types.FLOAT, Types.DOUBLE], TEXT_TYPES.float],
  [[Types.DATE, Types.NEWDATE], TEXT_TYPES.date],
  [[Types.DATETIME, Types.TIMESTAMP], TEXT_TYPES.timestamp],
  [[Types.TIME, Types.JSON, Types.NULL], TEXT_TYPES.other],
];

const DECLARED_TYPES: [RegExp, ColumnType][] = [
  [/^(tinyint|bit)\(1\)/, 'boolean'],
  [/^((tiny|small|medium|big)?int|year|bit)\b/, 'integer'],
  [/^(decimal|float|double)\b/, 'decimal'],
  [/^((var)?char|(tiny|medium|long)?text|enum|set|uuid|inet[46])\b/, 'text'],
  [/^date\b/, 'date'],
  [/^(datetime|timestamp)\b/, 'timestamp'],
];

export function columnTypeOf(nativeType: string): ColumnType {
  return DECLARED_TYPES.find(([pattern]) => pattern.test(nativeType))?.[1] ?? 'other';
}

export interface FieldReader {
  name: string;
  type: ColumnType;
  /** Declared as MySQL declares BOOLEAN, which can hold other numbers too. */
  mayBeBoolean: boolean;
  read(cell: Buffer): Value;
}

export function fieldReader(field: FieldPacket): FieldReader {
  const { name, columnType = Types.NULL, columnLength, characterSet } = field;
  const mayBeBoolean = columnLength === 1 && [Types.TINY, Types.BIT].includes(columnType);
  const reader = (type: ColumnType, read: FieldReader['read']) => ({
    name,
    type,
    mayBeBoolean,
    read,
  });
  if (columnType === Types.BIT) {
    return reader('integer', (cell) => integerValue(BigInt(`0x0${cell.toString('hex')}`)));
  }
  const known = FIELD_TYPES.find(([codes]) => codes.includes(columnType))?.[1];
  if (known) return reader(known.type, (cell) => known.read(cell.toString()));
  if (characterSet !== BINARY_CHARSET) return reader('text', (cell) => cell.toString());
  return reader('other', (cell) => `\\x${cell.toString('hex')}`);
}

/** Turns a would-be boolean column into one when it holds nothing but 0 and 1. */
export function settleColumn(
  { name, type, mayBeBoolean }: FieldReader,
  index: number,
  rows: Value[][],
) {
  const isBit = (cell: Value | undefined) => cell === null || cell === 0 || cell === 1;
  if (!mayBeBoolean || !rows.every((row) => isBit(row[index]))) return { name, type };
  for (const row of rows) if (row[index] !== null) row[index] = row[index] === 1;
  return { name, type: 'boolean' as const };
}
