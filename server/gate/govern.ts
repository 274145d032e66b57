import type { DialectName, TableSchema } from '@/lib/catalog/types';
import { TableIndex } from '@/lib/sql/analysis/names';
import { referencesOf } from '@/lib/sql/analysis/references';
import { print } from '@/lib/sql/analysis/tokens';
import type { GovernedQuery, QueryLimits } from './governed-query';
import { loadParser } from './parser';
import { checkRules } from './rules';
import { readStatement } from './statement';
import { unknownTable } from './unknown-table';

/** What a query may read. Never changed in place: what is derived from it is cached by identity. */
export interface GateScope {
  dialect: DialectName;
  tables: TableSchema[];
}

const indexes = new WeakMap<GateScope, TableIndex<TableSchema>>();

/** Starts loading the parser, so that the first query need not wait for all of it. */
export function preloadGate(): void {
  // A failure is reported to the first query instead.
  loadParser().catch(() => {});
}

/** Passes one read-only query on known tables, and throws a `Problem` for anything else. */
export async function govern(
  sql: string,
  scope: GateScope,
  limits: QueryLimits,
): Promise<GovernedQuery> {
  const tokens = readStatement(sql, scope.dialect);
  const parsed = (await loadParser())(sql, tokens, scope.dialect);
  const references = referencesOf(parsed);
  checkRules(parsed, references);
  const index = indexes.get(scope) ?? new TableIndex(scope.tables, scope.dialect);
  indexes.set(scope, index);
  const tables = new Set<string>();
  for (const { path, cte } of references.tables) {
    if (cte !== undefined) continue;
    const table = index.find(path);
    if (!table)
      throw unknownTable(
        path,
        scope.tables.map(({ name }) => name),
      );
    tables.add(table.name);
  }
  const { maxRows, timeoutMs } = limits;
  return {
    sql: print(tokens),
    tables: [...tables],
    maxRows,
    timeoutMs,
  } as unknown as GovernedQuery;
}
