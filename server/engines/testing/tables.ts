import type { DialectName } from '@/lib/catalog/types';
import { quoteName, quoteText } from '@/lib/sql/quote';
import type { Value } from '@/lib/values';

const NATIVE_TYPES = {
  integer: { standard: 'INTEGER' },
  bigint: { standard: 'BIGINT' },
  decimal: { standard: 'DECIMAL(18, 4)' },
  double: { standard: 'DOUBLE PRECISION' },
  text: { standard: 'VARCHAR(200)' },
  boolean: { standard: 'BOOLEAN' },
  date: { standard: 'DATE' },
  timestamp: { standard: 'TIMESTAMP(6)', mysql: 'DATETIME(6)' },
  /** Its cells are written in UTC, as `2026-03-01 09:30:00`. */
  instant: {
    standard: 'TIMESTAMP(6) WITH TIME ZONE',
    duckdb: 'TIMESTAMPTZ',
    sqlite: 'TIMESTAMP',
    mysql: 'TIMESTAMP(6) NULL',
  },
} satisfies Record<string, { standard: string } & Partial<Record<DialectName, string>>>;

type TestType = keyof typeof NATIVE_TYPES;

export interface TestTable {
  columns: Record<string, TestType>;
  /** Dates, times and numbers too long for a double are text. */
  rows: Value[][];
  /** Trino has no keys, and leaves these out. */
  primaryKey?: string[];
  /** From a column to the `[table, column]` that it refers to, which must come earlier. */
  references?: Record<string, [string, string]>;
}

export type TestTables = Record<string, TestTable>;

export const quoteFor = (dialect: DialectName, name: string) =>
  dialect === 'mysql' ? `\`${name.replaceAll('`', '``')}\`` : quoteName(name);

function nativeType(dialect: DialectName, type: TestType): string {
  const names: Partial<Record<DialectName, string>> & { standard: string } = NATIVE_TYPES[type];
  return names[dialect] ?? names.standard;
}

function literal(dialect: DialectName, type: TestType, cell: Value): string {
  if (cell === null || typeof cell === 'boolean') return String(cell).toUpperCase();
  const utc = { duckdb: '+00', postgres: '+00', trino: ' UTC', sqlite: 'Z', mysql: '' }[dialect];
  const text = quoteText(type === 'instant' ? `${cell}${utc}` : String(cell));
  return dialect === 'trino' ? `CAST(${text} AS ${nativeType(dialect, type)})` : text;
}

/** The statements that create and fill the tables. Backslashes in text are left unescaped. */
export function loadingStatements(dialect: DialectName, tables: TestTables): string[] {
  const quote = (name: string) => quoteFor(dialect, name);
  return Object.entries(tables).flatMap(([name, { columns, rows, primaryKey, references }]) => {
    const types = Object.values(columns);
    const keys = [
      ...(primaryKey ? [`PRIMARY KEY (${primaryKey.map(quote)})`] : []),
      ...Object.entries(references ?? {}).map(
        ([column, [table, target]]) =>
          `FOREIGN KEY (${quote(column)}) REFERENCES ${quote(table)} (${quote(target)})`,
      ),
    ];
    const definitions = [
      ...Object.entries(columns).map(
        ([column, type]) => `${quote(column)} ${nativeType(dialect, type)}`,
      ),
      ...(dialect === 'trino' ? [] : keys),
    ];
    const values = rows.map(
      (row) => `(${types.map((type, index) => literal(dialect, type, row[index] ?? null))})`,
    );
    return [
      `CREATE TABLE ${quote(name)} (${definitions})`,
      ...(rows.length > 0 ? [`INSERT INTO ${quote(name)} VALUES ${values}`] : []),
    ];
  });
}
