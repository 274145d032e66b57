import type { DialectName } from '@/lib/catalog/types';
import { type References, referencesOf } from '@/lib/sql/analysis/references';
import type { ParsedSql } from '@/lib/sql/analysis/tree';
import type { Parse } from './parser';
import { checkRules } from './rules';
import { readStatement } from './statement';

export type AnalyzedQuery = ParsedSql & References;

/** Reads one query that only reads, whichever tables it names, and refuses anything else. */
export function analyze(sql: string, dialect: DialectName, parse: Parse): AnalyzedQuery {
  const parsed = parse(sql, readStatement(sql, dialect), dialect);
  const query = { ...parsed, ...referencesOf(parsed) };
  checkRules(query);
  return query;
}
