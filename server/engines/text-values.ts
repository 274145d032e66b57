import {
  type ColumnType,
  decimalValue,
  floatValue,
  integerValue,
  timestampValue,
  type Value,
} from '@/lib/values';

/** How to show a column whose cells a server sends as text. */
export interface TextType {
  type: ColumnType;
  read(text: string): Value;
}

export const TEXT_TYPES = {
  integer: { type: 'integer', read: (text) => integerValue(BigInt(text)) },
  decimal: { type: 'decimal', read: decimalValue },
  float: { type: 'decimal', read: (text) => floatValue(Number(text)) },
  text: { type: 'text', read: String },
  date: { type: 'date', read: String },
  timestamp: { type: 'timestamp', read: timestampValue },
  other: { type: 'other', read: String },
} satisfies Record<string, TextType>;
