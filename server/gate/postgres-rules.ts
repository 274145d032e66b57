import { keyOf } from '@/lib/sql/analysis/names';
import { closing, isIdentifier, isSymbol, type Token } from '@/lib/sql/analysis/tokens';
import { words } from '@/lib/sql/analysis/words';
import type { AnalyzedQuery } from './analyze';
import { gateProblem } from './problems';
import { tableCalls } from './table-calls';

/** A cast to one of these looks a name up in the system catalogs. */
const CATALOG_TYPES = words(`
  regclass regcollation regconfig regdictionary regnamespace regoper regoperator regproc
  regprocedure regrole regtype aclitem`);

/** The columns that the allowed functions return. None is the name of a function. */
const OUTPUTS = words('key value ordinality f1 f2 f3 f4');

const key = (token: Token) => keyOf(token, 'postgres');

/** The names in `(a, b numeric(9, 2))`. */
function columnList(tokens: Token[], open: number): string[] {
  return tokens
    .slice(open + 1, closing(tokens, open))
    .filter((token, at, list) => isIdentifier(token) && (at === 0 || isSymbol(list[at - 1], ',')))
    .map(key);
}

/** The columns that a function in `FROM` is sure to have, by each name that it may go by. */
function functionColumns(query: AnalyzedQuery): Map<string, Set<string>> {
  const { tokens } = query;
  const columns = new Map<string, Set<string>>();
  const add = (label: string, names: string[]) => {
    // Two functions may share an alias in different scopes.
    const earlier = columns.get(label);
    columns.set(label, new Set(names.filter((name) => earlier?.has(name) ?? true)));
  };
  for (const { name, alias = -1 } of tableCalls(query)) {
    add(name, [name]);
    const label = tokens[alias];
    if (!label) continue;
    // A lone column takes the alias as its name, unless the function calls it `value`.
    const implied = name.includes('array_elements') ? [] : [key(label)];
    add(key(label), isSymbol(tokens[alias + 1], '(') ? columnList(tokens, alias + 1) : implied);
  }
  return columns;
}

/**
 * PostgreSQL reads `value.name` as the call `name(value)` when there is no such field. A table's
 * row fits no function that matters, but a number or a text does: `('x').pg_read_file`.
 */
function checkFieldCalls(query: AnalyzedQuery) {
  const { tokens } = query;
  const columns = functionColumns(query);
  tokens.forEach((token, index) => {
    const owner = tokens[index - 2];
    if (!owner || !isIdentifier(token) || !isSymbol(tokens[index - 1], '.')) return;
    const isChained = isSymbol(tokens[index - 3], '.') && !isIdentifier(tokens[index - 4]);
    const fields = isIdentifier(owner) && !isChained ? columns.get(key(owner)) : new Set<string>();
    if (!fields || fields.has(key(token)) || OUTPUTS.has(key(token))) return;
    throw gateProblem('function_denied', { name: `.${token.value}` });
  });
}

export function checkPostgres(query: AnalyzedQuery) {
  const type = query.tokens.find(
    (token) => isIdentifier(token) && CATALOG_TYPES.has(key(token).replace(/^_/, '')),
  );
  if (type) throw gateProblem('system_denied', { name: type.value });
  // `U&"..."` spells a name in escapes, which no rule here would recognise.
  if (
    query.tokens.some(
      (token, at) =>
        token.kind === 'name' &&
        !token.gap &&
        isSymbol(query.tokens[at - 1], '&') &&
        query.tokens[at - 2]?.value === 'u',
    )
  ) {
    throw gateProblem('sql_unsupported', { form: 'U&"…"' });
  }
  checkFieldCalls(query);
}
