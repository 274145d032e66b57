import { keyOf, spellingOf } from '@/lib/sql/analysis/names';
import type { TableReference } from '@/lib/sql/analysis/references';
import { isIdentifier, isSymbol, type Splice, type Token } from '@/lib/sql/analysis/tokens';
import { dialects } from '@/lib/sql/dialects';
import type { AnalyzedQuery } from './analyze';
import { RESERVED } from './governed-query';

/** Puts SQL in place of a table's name, which the rest of the query can go on using. */
export function tableSplice(
  { tokens, dialect }: AnalyzedQuery,
  { first, last, alias }: TableReference,
  sql: string,
): Splice {
  const name = tokens[last];
  if (alias !== undefined || !name) return { first, last, text: sql };
  const label = name.kind === 'string' ? dialects[dialect].quoteName(spellingOf(name)) : name.text;
  return { first, last, text: `${sql} AS ${label}` };
}

/** A subquery has no schema, so `public.orders.id` becomes `orders.id`. */
export function schemaSplices(
  { tokens, dialect }: AnalyzedQuery,
  swapped: TableReference[],
): Splice[] {
  const keyOfPath = (path: Token[]) => path.map((part) => keyOf(part, dialect)).join('\0');
  const qualified = new Set(
    swapped.filter(({ path }) => path.length > 1).map(({ path }) => keyOfPath(path)),
  );
  if (qualified.size === 0) return [];
  return tokens.flatMap((schema, index) => {
    const [dot, table, nextDot] = tokens.slice(index + 1, index + 4);
    const isColumn = isIdentifier(schema) && isSymbol(dot, '.') && isSymbol(nextDot, '.');
    if (!isColumn || !table || !qualified.has(keyOfPath([schema, table]))) return [];
    return { first: index, last: index + 1, text: '' };
  });
}

/**
 * Gives each CTE a name that no table has. It then cannot stand in for a table that a row filter
 * reads, and a name that the engine scopes otherwise than the gate is an error, not a raw table.
 */
export function cteSplices(query: AnalyzedQuery): Splice[] {
  const nameOf = (definition: number) => `${RESERVED}_${definition}`;
  return [
    ...query.ctes.map((at) => ({ first: at, last: at, text: nameOf(at) })),
    ...query.tables.flatMap((reference) =>
      reference.cte === undefined ? [] : tableSplice(query, reference, nameOf(reference.cte)),
    ),
  ];
}
