import type { Column, FoundValue, Table } from '@/lib/catalog/types';
import { isProblem } from '@/lib/problem';
import { dialects, tableSql } from '@/lib/sql/dialects';
import type { GovernedDatabase } from './governed-database';

const MAX_PHRASES = 24;
const MAX_COLUMNS = 40;
const LIMITS = { maxRows: 50, timeoutMs: 5_000 };

/** A table that could not even be sampled would fail the probe of all the others with it. */
function mayHoldMore({ sample }: Table, { type, profile }: Column): boolean {
  if (!sample) return false;
  const allKnown = sample.complete && profile?.values.length === profile?.distinct;
  return type === 'text' && !allKnown;
}

export function canProbe(tables: Table[]): boolean {
  return tables.some((table) => table.columns.some((column) => mayHoldMore(table, column)));
}

/** Looks for phrases among the values that profiles do not hold, since a sample proves no absence. */
export async function probeValues(
  database: GovernedDatabase,
  tables: Table[],
  phrases: string[],
  signal?: AbortSignal,
): Promise<FoundValue[]> {
  const dialect = dialects[database.dialect];
  const wanted = phrases.slice(0, MAX_PHRASES).map((text) => `LOWER(${dialect.quoteText(text)})`);
  const places = tables
    .flatMap((table) => table.columns.map((column) => ({ table, column })))
    .filter(({ table, column }) => mayHoldMore(table, column))
    .slice(0, MAX_COLUMNS);
  if (wanted.length === 0 || places.length === 0) return [];

  const selects = places.map(({ table, column }, index) => {
    const text = dialect.text(dialect.quoteName(column.name));
    return `SELECT DISTINCT ${index} AS place, ${text} AS found
      FROM ${tableSql(database.dialect, table)} WHERE LOWER(TRIM(${text})) IN (${wanted.join(', ')})`;
  });
  try {
    const { rows } = await database.query(selects.join('\nUNION ALL\n'), LIMITS, signal);
    return rows.flatMap(([index, value]) => {
      const place = places[Number(index)];
      if (!place) return [];
      return { table: place.table.name, column: place.column.name, value: String(value) };
    });
  } catch (error) {
    // The words then stay unknown, and the question is declined.
    if (isProblem(error) && ['query_timeout', 'query_failed'].includes(error.code)) return [];
    throw error;
  }
}
