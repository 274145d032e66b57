import { keyOf, spellingOf } from '@/lib/sql/analysis/names';
import { isQuery } from '@/lib/sql/analysis/references';
import { isIdentifier, isSymbol, isWord } from '@/lib/sql/analysis/tokens';
import { unwrap } from '@/lib/sql/analysis/tree';
import { words } from '@/lib/sql/analysis/words';
import type { AnalyzedQuery } from './analyze';
import { ALLOWLISTS } from './functions/allowlist';
import { checkPostgres } from './postgres-rules';
import { gateProblem } from './problems';
import { tableCalls } from './table-calls';

/** Kinds of node that do more than read, wherever they stand, and the keyword to blame. */
const NOT_READS = Object.entries({
  insert: 'INSERT',
  update: 'UPDATE',
  delete: 'DELETE',
  merge: 'MERGE',
  copy: 'COPY',
  describe: 'DESCRIBE',
  show: 'SHOW',
  summarize: 'SUMMARIZE',
  locks: 'FOR SHARE',
  next_value_for: 'NEXT VALUE FOR',
});
const QUERY_WRAPPERS = words('subquery paren');

function checkReadsOnly({ tree, tokens, kinds, opaque }: AnalyzedQuery) {
  for (const [kind, keyword] of NOT_READS) {
    if (kinds.has(kind)) throw gateProblem('not_a_query', { keyword });
  }
  const [root] = unwrap(tree);
  if (!isQuery(root) && !QUERY_WRAPPERS.has(root)) {
    throw gateProblem('sql_syntax', { line: 1, column: 1, near: tokens[0]?.text ?? '' });
  }
  // The parser keeps what it does not understand as text.
  const form = opaque[0] ?? ['raw', 'command'].find((kind) => kinds.has(kind));
  if (form) throw gateProblem('sql_unsupported', { form });
}

/** Calls are found in the tokens, because the parser renames some functions and hides others. */
function checkCalls(query: AnalyzedQuery) {
  const { tokens, dialect, tableFunctions } = query;
  const definitions = new Set([
    ...query.definitions,
    ...tableCalls(query).map(({ alias }) => alias),
  ]);
  const allowed = ALLOWLISTS[dialect];
  tokens.forEach((token, index) => {
    if (!isIdentifier(token) || !isSymbol(tokens[index + 1], '(') || definitions.has(index)) return;
    // In DuckDB `name.upper()` is a call on a value. Elsewhere it is a function of some schema.
    const qualified = isSymbol(tokens[index - 1], '.') && dialect !== 'duckdb';
    if (allowed.calls.has(keyOf(token, dialect)) && !qualified) return;
    const path = tokens.slice(qualified ? Math.max(index - 2, 0) : index, index + 1);
    throw gateProblem('function_denied', { name: path.map(spellingOf).join('') });
  });
  for (const name of tableFunctions) {
    if (!allowed.tableFunctions.has(name)) throw gateProblem('function_denied', { name });
  }
}

/**
 * The parser drops some text without a word, such as a `WITH` before `VALUES` or an argument too
 * many. A table can only be lost with its subquery, so each one in the text must be in the tree.
 */
function checkNothingDropped({ tokens, kinds, tables, dialect }: AnalyzedQuery) {
  const starts = new Set(tables.map(({ first }) => first));
  let selects = 0;
  let isTableLost = false;
  tokens.forEach((token, at) => {
    const previous = tokens[at - 1];
    if (isWord(token, 'select') && !isSymbol(previous, '.') && !isWord(previous, 'as')) selects++;
    // DuckDB's subqueries need no SELECT.
    if (!isWord(token, 'from') || !isSymbol(previous, '(') || starts.has(at + 1)) return;
    isTableLost ||= ![at + 1, at + 2].some((next) => isSymbol(tokens[next], '('));
  });
  const inTree = kinds.get('select') ?? 0;
  if (isTableLost || inTree < selects || (inTree > selects && dialect !== 'duckdb')) {
    throw gateProblem('sql_unreadable_subquery');
  }
}

/** SQLite reads `x IN t` as `x IN (SELECT * FROM t)`. */
function checkBareIn({ tokens }: AnalyzedQuery) {
  if (tokens.some((token, index) => isWord(token, 'in') && !isSymbol(tokens[index + 1], '('))) {
    throw gateProblem('sql_unsupported', { form: 'IN table' });
  }
}

/** Refuses a statement that is more than a query, whatever tables it names. */
export function checkRules(query: AnalyzedQuery) {
  checkCalls(query);
  checkReadsOnly(query);
  checkNothingDropped(query);
  if (query.dialect === 'sqlite') checkBareIn(query);
  if (query.dialect === 'postgres') checkPostgres(query);
}
