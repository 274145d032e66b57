import { isNumeric, isTemporal } from '@/lib/values';
import { nameWords } from './name-words';
import type { ColumnProfile, ColumnRole, ColumnSchema, TableSchema } from './types';

const IDENTIFIER_ENDING =
  /^(id|key|code|no|nr|uuid|guid|sku|isbn|ssn)$|(编号|编码|代码|单号|工号|学号|序号|账号|卡号|证号|号码)$/;
/** Numbers that label a row or place it on a calendar, and that nobody adds up. */
const LABEL_ENDING =
  /^(year|yr|quarter|month|week|weekday|zip|zipcode|postcode|phone|fax|type|status|category|class|version|center|centre|department|dept|store|branch|region|zone|account)$|(中心|班级|年份|年度|季度|月份|邮编|电话|手机号|类型|状态|类别|年级)$/;

/** "Invoice number" identifies, where "number of invoices" and "page number" in a log do not. */
function isSerial(words: string[], { distinct, nulls, values }: ColumnProfile): boolean {
  const isNumbered = words.length > 1 && /^(number|num)$/.test(words.at(-1) ?? '');
  return isNumbered && nulls === 0 && distinct > 1 && values[0]?.count === 1;
}

export function roleOf(
  column: ColumnSchema,
  table: TableSchema,
  profile?: ColumnProfile,
): ColumnRole {
  if (isTemporal(column.type)) return 'time';
  const keys = [...table.primaryKey, ...table.foreignKeys.flatMap((key) => key.columns)];
  const words = nameWords(column.name);
  const lastWord = words.at(-1) ?? '';
  if (keys.includes(column.name) || IDENTIFIER_ENDING.test(lastWord)) return 'identifier';
  if (profile && isSerial(words, profile)) return 'identifier';
  const isRate = words.includes('per');
  return isNumeric(column.type) && (isRate || !LABEL_ENDING.test(lastWord))
    ? 'measure'
    : 'dimension';
}
