import type { DialectName, TableSchema } from '@/lib/catalog/types';
import { type EffectivePolicy, effectivePolicy } from '@/lib/policy';
import { isProblem } from '@/lib/problem';
import { isIdentifier, print } from '@/lib/sql/analysis/tokens';
import { type AnalyzedQuery, analyze } from './analyze';
import { Footprint } from './footprint';
import { type GovernedQuery, type Guard, type QueryLimits, RESERVED } from './governed-query';
import { loadParser } from './parser';
import { locate } from './policy-problems';
import { gateProblem } from './problems';
import { type Replacement, Rewriter, USER } from './rewriter';

/** What a query may read. Never changed in place: what is derived from it is cached by identity. */
export interface GateScope {
  dialect: DialectName;
  /** Every table, not only the visible ones, and the semantic views from `describeViews`. */
  tables: TableSchema[];
  /** Absent means unrestricted, with no views. */
  policy?: EffectivePolicy;
}

const NO_POLICY = effectivePolicy({ role: 'unrestricted' });
const WARM_UP = "SELECT a, SUM(b) AS c FROM t WHERE d = 'e' GROUP BY 1 ORDER BY 2 DESC LIMIT 3";
const rewriters = new WeakMap<GateScope, Rewriter>();

/** Starts loading the parser, so that the first query need not wait for all of it. */
export function preloadGate(): void {
  // The parser's code is compiled as it first runs. A failure is left for a real query to report.
  loadParser()
    .then((parse) => analyze(WARM_UP, 'duckdb', parse))
    .catch(() => {});
}

export async function rewriterOf(scope: GateScope): Promise<Rewriter> {
  const parse = await loadParser();
  const { dialect, tables, policy = NO_POLICY } = scope;
  const rewriter = rewriters.get(scope) ?? new Rewriter(dialect, tables, policy, parse);
  rewriters.set(scope, rewriter);
  return rewriter;
}

/** Why a filter or a view is broken could name what a role may not see. */
function replacementFor(rewriter: Rewriter, table: TableSchema): Replacement {
  try {
    return rewriter.replacementOf(table, USER);
  } catch (error) {
    if (!isProblem(error)) throw error;
    if (rewriter.policy.unrestricted) throw locate(error, { view: table.name });
    throw gateProblem('policy_misfit', { name: table.name });
  }
}

/** In PostgreSQL each table is a type too, and a cast to it would show its hidden columns' names. */
function checkNames({ tokens, customTypes, dialect }: AnalyzedQuery, { access }: Rewriter) {
  if (
    tokens.some((token) => isIdentifier(token) && token.value.toLowerCase().startsWith(RESERVED))
  ) {
    throw gateProblem('reserved_name', { prefix: RESERVED });
  }
  if (dialect !== 'postgres' || customTypes.length === 0) return;
  const rowTypes = new Set(
    [...access.tables.values()].map(({ path }) => path.at(-1)?.toLowerCase()),
  );
  const name = customTypes.find((type) =>
    rowTypes.has(type.toLowerCase().replaceAll('"', '').split('.').at(-1)),
  );
  if (name) throw gateProblem('system_denied', { name });
}

function guardOf(
  { tables, open }: Footprint,
  replacements: Replacement[],
  { access }: Rewriter,
): Guard {
  return {
    open: [...open],
    swapped: [...tables]
      .map(({ path }) => String(path.at(-1)).toLowerCase())
      .filter((name) => !open.has(name)),
    readsNativeView: [...tables].some(({ kind, name }) => kind === 'view' && !access.sqlOf(name)),
    authored: replacements.flatMap(({ sql, authored }) => (authored && sql ? sql : [])),
  };
}

/**
 * Passes one read-only query on permitted tables, each swapped for what the policy leaves of it.
 * Anything else is refused with a `Problem`.
 */
export async function govern(
  sql: string,
  scope: GateScope,
  { maxRows, timeoutMs }: QueryLimits,
): Promise<GovernedQuery> {
  const rewriter = await rewriterOf(scope);
  const { unrestricted } = rewriter.policy;
  const query = rewriter.analyze(sql);
  if (!unrestricted) checkNames(query, rewriter);
  const named = new Set(
    query.tables.flatMap((reference) =>
      reference.cte === undefined ? rewriter.resolve(reference, USER) : [],
    ),
  );
  const replacements = [...named].map((table) => replacementFor(rewriter, table));
  const footprint = new Footprint();
  const governed = {
    sql: rewriter.rewrite(query, USER, footprint),
    source: print(query.tokens),
    tables: [...named].map(({ name }) => name),
    guard: unrestricted ? undefined : guardOf(footprint, replacements, rewriter),
    maxRows,
    timeoutMs,
  };
  return governed as typeof governed & GovernedQuery;
}
