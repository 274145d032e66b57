import type { ColumnChoice, ImportChoices, TableChoice } from '@/lib/import';

export function withTableChoice(
  choices: ImportChoices,
  table: string,
  choice: TableChoice,
): ImportChoices {
  return {
    ...choices,
    tables: { ...choices.tables, [table]: { ...choices.tables?.[table], ...choice } },
  };
}

export function withColumnChoice(
  choices: ImportChoices,
  { table, column }: { table: string; column: string },
  choice: ColumnChoice,
): ImportChoices {
  const columns = choices.tables?.[table]?.columns;
  return withTableChoice(choices, table, {
    columns: { ...columns, [column]: { ...columns?.[column], ...choice } },
  });
}
