import { distance } from 'fastest-levenshtein';
import type { Problem } from '@/lib/problem';
import { spellingOf } from '@/lib/sql/analysis/names';
import type { Token } from '@/lib/sql/analysis/tokens';
import { gateProblem } from './problems';

const SYSTEM_NAME =
  /^(?:sqlite_|pragma_|duckdb_|pg_|dbstat$)|(?:^|\.)(?:information_schema|pg_catalog|performance_schema|mysql|sys|system)\.|\.sqlite_/i;
const FILE_NAME =
  /[/\\]|\.(?:csv|tsv|txt|parquet|json|jsonl|ndjson|xlsx?|db|duckdb|sqlite|gz|zst)$/i;

function nearest(name: string, candidates: string[]): string | undefined {
  const wanted = name.toLowerCase();
  let best: string | undefined;
  let bound = Math.max(1, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    const lower = candidate.toLowerCase();
    const sameButForSchema = lower.endsWith(`.${wanted}`) || wanted.endsWith(`.${lower}`);
    const edits = sameButForSchema ? 0 : distance(wanted, lower);
    if (edits < bound) [best, bound] = [candidate, edits];
  }
  return best;
}

/** Depends on the permitted names alone, so a forbidden table reads like a missing one. */
export function unknownTable(path: Token[], permitted: string[]): Problem {
  const parts = path.map(spellingOf);
  const name = parts.join('.').slice(0, 200);
  if (SYSTEM_NAME.test(name)) return gateProblem('system_denied', { name });
  if (FILE_NAME.test(name)) return gateProblem('file_denied', { name });
  const near = nearest(name, permitted);
  return near
    ? gateProblem('unknown_table_near', { name, near })
    : gateProblem('unknown_table', { name });
}
