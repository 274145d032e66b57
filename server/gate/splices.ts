import type { TableSchema } from '@/lib/catalog/types';
import { spellingOf } from '@/lib/sql/analysis/names';
import type { TableReference } from '@/lib/sql/analysis/references';
import { isSymbol, type Splice, type Token } from '@/lib/sql/analysis/tokens';
import { dialects, tableSql } from '@/lib/sql/dialects';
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

/** On some MySQL servers `Orders` is another table than `orders`, so the one checked is named exactly. */
export function respelled(
  { dialect }: AnalyzedQuery,
  { path }: TableReference,
  table: TableSchema,
): string | undefined {
  const exact = [table.schema, ...table.path].slice(-path.length);
  if (dialect !== 'mysql' || path.every((part, at) => spellingOf(part) === exact[at]))
    return undefined;
  return tableSql('mysql', table);
}

/** A subquery has no schema, so `public.orders.id` becomes `orders.id`. */
export function schemaSplices(
  { tokens }: AnalyzedQuery,
  isSwapped: (path: Token[]) => boolean,
): Splice[] {
  return tokens.flatMap((schema, index) => {
    const table = tokens[index + 2];
    const isColumn = isSymbol(tokens[index + 1], '.') && isSymbol(tokens[index + 3], '.');
    if (!isColumn || !table || !isSwapped([schema, table])) return [];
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
