import type { DialectName } from '@/lib/catalog/types';
import { tokenize } from '@/lib/sql/analysis/tokenize';
import { isSymbol, isWord, type Token } from '@/lib/sql/analysis/tokens';
import { words } from '@/lib/sql/analysis/words';
import { syntaxProblem } from './parser';
import { gateProblem } from './problems';

const MAX_CHARACTERS = 200_000;
const MAX_TOKENS = 25_000;
const MAX_DEPTH = 32;
const MAX_CHAIN = 1_500;
const MAX_BRANCHES = 500;

const OPENERS = words('( [ {');
const CLOSERS = words(') ] }');
const SEPARATORS = words(', and or when select join');
const SET_OPERATORS = words('union intersect except');

const COMMANDS = words(`
  abort alter analyze attach begin call check checkpoint close cluster comment commit copy create
  deallocate declare delete deny desc describe detach discard do drop end exec execute explain
  export fetch flush force grant handler help import insert install kill listen load lock merge
  move notify optimize pragma prepare purge reassign refresh reindex release rename repair replace
  reset revoke rollback savepoint set show shutdown start summarize table truncate uninstall
  unlisten unlock update use vacuum xa`);

/** Reserved by every engine, and used by no query that only reads. */
const NEVER = words('into table');
const WRITES = words('insert update delete merge');
/** DuckDB takes these as subqueries, where the parser may see a table with an alias. */
const DUCKDB_INSPECTIONS = words('show describe summarize');

const SESSION_VALUES = words(`
  current_user session_user system_user current_role current_catalog current_schema current_path`);

/** Symbols that start a variable or a parameter, or that make the engine split the text otherwise. */
const FOREIGN_SYMBOLS: Record<DialectName, string> = {
  duckdb: '$?',
  sqlite: '$?:@#{}',
  postgres: '{}$',
  mysql: '$?:{}',
  trino: '#@',
};

const refuse = ({ text }: Token) => gateProblem('not_a_query', { keyword: text.toUpperCase() });

function checkWord(
  word: Token,
  previous: Token | undefined,
  next: Token | undefined,
  dialect: DialectName,
) {
  if (isSymbol(previous, '.') || (isWord(previous, 'as') && dialect !== 'sqlite')) return;
  const { value } = word;
  const startsStatement = isSymbol(previous, '(') || isSymbol(previous, ')');
  // `UNPIVOT ... INTO NAME` is a query.
  if (value === 'into' && dialect === 'duckdb' && isWord(next, 'name')) return;
  if (NEVER.has(value)) throw refuse(word);
  if (value === 'delete' && isWord(next, 'from')) throw refuse(word);
  if (WRITES.has(value) && (isWord(next, 'into') || isWord(previous, 'for'))) throw refuse(word);
  if (dialect === 'duckdb' && startsStatement && DUCKDB_INSPECTIONS.has(value)) throw refuse(word);
  const isSessionValue = SESSION_VALUES.has(value) || (value === 'user' && dialect === 'postgres');
  if (isSessionValue && dialect !== 'sqlite') throw gateProblem('system_denied', { name: value });
}

/** Brackets nest, and so does a chain: `a + b + c` is a tree as deep as it is long. */
function checkNesting(tokens: Token[]) {
  const outerChains: number[] = [];
  let chain = 0;
  let branches = 0;
  for (const { kind, value } of tokens) {
    const mark = kind === 'word' || kind === 'symbol' ? value : '';
    if (OPENERS.has(mark)) outerChains.push(chain);
    else if (CLOSERS.has(mark)) chain = outerChains.pop() ?? 0;
    else if (SET_OPERATORS.has(mark)) branches++;
    chain = SEPARATORS.has(mark) ? (outerChains.at(-1) ?? 0) : chain + 1;
    if (outerChains.length > MAX_DEPTH || chain > MAX_CHAIN || branches > MAX_BRANCHES) {
      throw gateProblem('sql_too_deep');
    }
  }
}

/** The tokens of one statement, less its closing semicolons. Refuses all that needs no parser. */
export function readStatement(sql: string, dialect: DialectName): Token[] {
  const tooLong = () =>
    gateProblem('sql_too_long', { characters: MAX_CHARACTERS, tokens: MAX_TOKENS });
  if (sql.length > MAX_CHARACTERS) throw tooLong();
  const tokens = tokenize(sql, dialect, MAX_TOKENS + 1);
  if (tokens.length > MAX_TOKENS) throw tooLong();
  while (isSymbol(tokens.at(-1), ';')) tokens.pop();

  const [first] = tokens;
  if (!first) throw gateProblem('sql_blank');
  if (first.kind === 'word' && COMMANDS.has(first.value)) throw refuse(first);
  if (tokens.some((token) => isSymbol(token, ';'))) throw gateProblem('several_statements');
  checkNesting(tokens);
  tokens.forEach((token, index) => {
    const next = tokens[index + 1];
    if (token.kind === 'word') checkWord(token, tokens[index - 1], next, dialect);
    else if (token.kind === 'broken') throw syntaxProblem(sql, token);
    else if (token.kind !== 'symbol') return;
    else if (token.text === '@' && dialect === 'mysql') {
      throw gateProblem('system_denied', { name: `@${next?.text ?? ''}` });
    } else if (FOREIGN_SYMBOLS[dialect].includes(token.text)) throw syntaxProblem(sql, token);
  });
  return tokens;
}
