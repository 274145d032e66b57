import type { DialectName } from '@/lib/catalog/types';
import { words } from '@/lib/sql/analysis/words';
import { COMMON, SYNTAX } from './common';
import { DUCKDB } from './duckdb';
import { MYSQL } from './mysql';
import { POSTGRES } from './postgres';
import { SQLITE } from './sqlite';
import { TRINO } from './trino';

interface Allowlist {
  /** Every word that a parenthesis may follow. */
  calls: ReadonlySet<string>;
  /** Listed apart, as DuckDB's `glob` and `histogram` read files and tables when in `FROM`. */
  tableFunctions: ReadonlySet<string>;
}

const allow = ({ functions, tableFunctions }: typeof SQLITE): Allowlist => ({
  calls: words(SYNTAX, COMMON, functions, tableFunctions),
  tableFunctions: words(tableFunctions),
});

/** Nothing here reads a file, a setting or a table, runs SQL from a string, sleeps or writes. */
export const ALLOWLISTS: Record<DialectName, Allowlist> = {
  duckdb: allow(DUCKDB),
  sqlite: allow(SQLITE),
  postgres: allow(POSTGRES),
  mysql: allow(MYSQL),
  trino: allow(TRINO),
};
