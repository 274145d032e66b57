import { decimalValue } from '@/lib/values';
import { TEXT_TYPES, type TextType } from '@/server/engines/text-values';

/** With `lc_monetary` pinned to C, money is printed `-$1,234.50`. */
const money: TextType = {
  type: 'decimal',
  read: (text) => decimalValue(text.replace(/[$,]/g, '')),
};

/** Built-in types, by their fixed object id and by the name that `format_type` prints. */
const TYPES: [oids: number[], name: RegExp, type: TextType][] = [
  [[16], /^boolean$/, { type: 'boolean', read: (text) => text === 't' }],
  [[20, 21, 23], /^(smallint|integer|bigint)$/, TEXT_TYPES.integer],
  [[1700], /^numeric(\(.*\))?$/, TEXT_TYPES.decimal],
  [[700, 701], /^(real|double precision)$/, TEXT_TYPES.float],
  [[790], /^money$/, money],
  [[18, 19, 25, 1043, 2950], /^(text|name|uuid|character varying(\(\d+\))?)$/, TEXT_TYPES.text],
  // PostgreSQL pads `char(n)`, and itself ignores the padding.
  [[1042], /^character(\(\d+\))?$/, { type: 'text', read: (text) => text.trimEnd() }],
  [[1082], /^date$/, TEXT_TYPES.date],
  [[1114, 1184], /^timestamp.* time zone$/, TEXT_TYPES.timestamp],
];

const FIRST_USER_OID = 16_384;

/** A result names a domain by its base type, so the user types left are mostly enums and citext. */
export function typeOfOid(oid: number): TextType {
  if (oid >= FIRST_USER_OID) return TEXT_TYPES.text;
  return TYPES.find(([oids]) => oids.includes(oid))?.[2] ?? TEXT_TYPES.other;
}

export function columnTypeOf(nativeType: string) {
  if (/^(enum|citext)$/.test(nativeType)) return 'text';
  return TYPES.find(([, name]) => name.test(nativeType))?.[2].type ?? 'other';
}
