import type { Catalog, Column, Table } from '@/lib/catalog/types';
import type { ModelSees } from '@/lib/dataset';
import { type Language, localize } from '@/lib/language';
import { dialects, tableSql } from '@/lib/sql/dialects';
import { isTemporal } from '@/lib/values';

/** About 8,000 tokens, whatever the size of the schema. */
const MAX_CHARACTERS = 24_000;
const MAX_LISTED_VALUES = 12;
const EXAMPLE_VALUES = 3;
const MAX_TEXT_LENGTH = 160;

/** JSON keeps text from the data on one line and in quotes, where it cannot pass for instructions. */
const quoted = (text: unknown) => JSON.stringify(String(text).slice(0, MAX_TEXT_LENGTH));

function valuesOf({ type, role, profile, sensitive }: Column): string | undefined {
  if (sensitive || !profile?.values.length) return undefined;
  if (isTemporal(type)) return `about ${profile.min} to ${profile.max}`;
  if (type !== 'text' && role !== 'dimension') return undefined;
  const few = profile.distinct <= MAX_LISTED_VALUES;
  const values = profile.values.slice(0, few ? undefined : EXAMPLE_VALUES);
  return `${few ? 'values' : 'such as'} ${values.map(({ value }) => quoted(value)).join(', ')}`;
}

function notesOf(named: Table | Column, language: Language): string[] {
  const description = localize(named.description, language);
  return [
    description ? quoted(description) : '',
    named.synonyms.length > 0 ? `also called ${named.synonyms.map(quoted).join(', ')}` : '',
  ];
}

const line = (head: string, notes: (string | false | undefined)[]) =>
  [head, ...notes.filter(Boolean)].join('; ');

/** Describes tables for a model, the first ones first, until the budget is spent. */
export function schemaText(
  catalog: Catalog,
  tables: Table[],
  language: Language,
  sees: ModelSees,
): string {
  const { quoteName } = dialects[catalog.dialect];
  const sqlNames = new Map(tables.map((table) => [table.name, tableSql(catalog.dialect, table)]));

  const linesOf = (table: Table) => [
    line(`Table ${sqlNames.get(table.name)}`, notesOf(table, language)),
    ...table.columns.map((column) =>
      line(`- ${quoteName(column.name)} ${column.nativeType || column.type}`, [
        table.primaryKey.includes(column.name) && 'primary key',
        column.marksMissing && "text such as '' or 'N/A' in it means NULL",
        column.unit && `unit ${quoted(column.unit)}`,
        ...notesOf(column, language),
        sees === 'values' && valuesOf(column),
      ]),
    ),
    ...catalog.joins
      .filter(({ from, to }) => from.table === table.name && sqlNames.has(to.table))
      .map(({ from, to, cardinality }) => {
        const [here, there] = [from, to].map(({ columns }) => columns.map(quoteName).join(', '));
        return `- join (${here}) to ${sqlNames.get(to.table)} (${there}); ${cardinality}`;
      }),
  ];

  let remaining = MAX_CHARACTERS;
  const fits = (text: string) => {
    remaining -= text.length + 1;
    return remaining >= 0;
  };
  return tables.flatMap(linesOf).filter(fits).join('\n');
}
