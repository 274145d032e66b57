import { keyOf, spellingOf } from '@/lib/sql/analysis/names';
import { isQuery, type References } from '@/lib/sql/analysis/references';
import { isIdentifier, isSymbol, isWord } from '@/lib/sql/analysis/tokens';
import { type ParsedSql, unwrap } from '@/lib/sql/analysis/tree';
import { ALLOWLISTS } from './functions/allowlist';
import { gateProblem } from './problems';
import { words } from './words';

const STATEMENTS = words('insert update delete merge copy describe show summarize command into');
const QUERY_WRAPPERS = words('subquery paren pivot unpivot');

function checkReadsOnly({ tree, tokens }: ParsedSql, { kinds, opaque }: References) {
  const statement = [...STATEMENTS].find((kind) => kinds.has(kind));
  if (statement) throw gateProblem('not_a_query', { keyword: statement.toUpperCase() });
  if (kinds.has('locks')) throw gateProblem('not_a_query', { keyword: 'FOR SHARE' });
  const [root] = unwrap(tree);
  if (!isQuery(root) && !QUERY_WRAPPERS.has(root)) {
    throw gateProblem('sql_syntax', { line: 1, column: 1, near: tokens[0]?.text ?? '' });
  }
  const [form] = opaque;
  if (form) throw gateProblem('sql_unsupported', { form });
}

/** Calls are found in the tokens, because the parser renames some functions and hides others. */
function checkCalls({ tokens, dialect }: ParsedSql, { definitions, tableFunctions }: References) {
  const allowed = ALLOWLISTS[dialect];
  tokens.forEach((token, index) => {
    if (!isIdentifier(token) || !isSymbol(tokens[index + 1], '(') || definitions.has(index)) return;
    // In DuckDB `name.upper()` is a call on a value. Elsewhere it is a function of some schema.
    const qualified = isSymbol(tokens[index - 1], '.') && dialect !== 'duckdb';
    if (allowed.calls.has(keyOf(token, dialect)) && !qualified) return;
    const path = tokens.slice(qualified ? Math.max(index - 2, 0) : index, index + 1);
    throw gateProblem('function_denied', { name: path.map(spellingOf).join('') });
  });
  for (const { name } of tableFunctions) {
    if (!allowed.tableFunctions.has(name)) throw gateProblem('function_denied', { name });
  }
}

/** SQLite reads `x IN t` as `x IN (SELECT * FROM t)`. */
function checkBareIn({ tokens }: ParsedSql) {
  if (tokens.some((token, index) => isWord(token, 'in') && !isSymbol(tokens[index + 1], '('))) {
    throw gateProblem('sql_unsupported', { form: 'IN table' });
  }
}

/** Refuses a statement that is more than a query, whatever tables it names. */
export function checkRules(parsed: ParsedSql, references: References) {
  checkCalls(parsed, references);
  checkReadsOnly(parsed, references);
  if (parsed.dialect === 'sqlite') checkBareIn(parsed);
}
