import type { DialectName } from '@/lib/catalog/types';
import { parserInput } from '@/lib/sql/analysis/parser-input';
import type { Token } from '@/lib/sql/analysis/tokens';
import type { ParsedSql } from '@/lib/sql/analysis/tree';
import { gateProblem } from './problems';

type Polyglot = typeof import('@polyglot-sql/sdk');

export type Parse = (sql: string, tokens: Token[], dialect: DialectName) => ParsedSql;

const NEAR_LENGTH = 30;

export function syntaxProblem(sql: string, token: Token | undefined) {
  const lines = sql.slice(0, token?.offset).split('\n');
  return gateProblem('sql_syntax', {
    line: lines.length,
    column: (lines.at(-1)?.length ?? 0) + 1,
    near: token?.text.slice(0, NEAR_LENGTH) ?? '',
  });
}

function parserFrom({ parse, Dialect }: Polyglot): Parse {
  const dialects = {
    duckdb: Dialect.DuckDB,
    sqlite: Dialect.SQLite,
    postgres: Dialect.PostgreSQL,
    mysql: Dialect.MySQL,
    trino: Dialect.Trino,
  };
  return (sql, tokens, dialect) => {
    const { text, tokenAt } = parserInput(tokens, dialect);
    const { ast, error, errorStart } = parse(text, dialects[dialect]);
    if (ast?.length === 1) return { dialect, tokens, tree: ast[0], tokenAt };
    if (error?.includes('E_GUARD')) throw gateProblem('sql_too_deep');
    throw syntaxProblem(sql, tokens.at(tokenAt.get(errorStart ?? -1) ?? -1));
  };
}

let loading: Promise<Parse> | undefined;

export function loadParser(): Promise<Parse> {
  loading ??= import('@polyglot-sql/sdk').then(parserFrom);
  return loading;
}
