import type { ImportedTable } from '@/lib/import';
import type { SemanticModel } from './semantic-model';

/** Adds the units and descriptions that came with the files. What people wrote since wins. */
export function withImportNotes(model: SemanticModel, imported: ImportedTable[]): SemanticModel {
  const tables = imported.map((table) => {
    const written = model.tables[table.name];
    const columns = table.columns.map(({ name, unit, description }) => [
      name,
      { unit, description, ...written?.columns?.[name] },
    ]);
    return [
      table.name,
      { ...written, columns: { ...written?.columns, ...Object.fromEntries(columns) } },
    ];
  });
  return { ...model, tables: { ...model.tables, ...Object.fromEntries(tables) } };
}
