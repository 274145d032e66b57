import { isNumeric, isTemporal } from '@/lib/values';
import { nameWords } from './name-words';
import type { ColumnProfile, ColumnRole, ColumnSchema, TableSchema } from './types';

const IDENTIFIER_ENDING = /^(id|key|code|no|uuid)$|(编号|编码|代码|单号|工号)$/;

export function roleOf(
  column: ColumnSchema,
  table: TableSchema,
  _profile?: ColumnProfile,
): ColumnRole {
  if (isTemporal(column.type)) return 'time';
  const keys = [...table.primaryKey, ...table.foreignKeys.flatMap((key) => key.columns)];
  const lastWord = nameWords(column.name).at(-1) ?? '';
  if (keys.includes(column.name) || IDENTIFIER_ENDING.test(lastWord)) return 'identifier';
  return isNumeric(column.type) ? 'measure' : 'dimension';
}
