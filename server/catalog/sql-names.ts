import type { DialectName, TableSchema } from '@/lib/catalog/types';
import { dialects } from '@/lib/sql/dialects';

export function tableSql(dialect: DialectName, table: Pick<TableSchema, 'path'>): string {
  return table.path.map((part) => dialects[dialect].quoteName(part)).join('.');
}
