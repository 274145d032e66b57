import type {
  ColumnChoice,
  ImportedColumn,
  ImportNote,
  ImportQuestion,
  Spellings,
  TableChoice,
} from '@/lib/import';
import { type ColumnType, isNumeric, isTemporal } from '@/lib/values';
import { note } from './notes';
import type { Workbench } from './workbench';

export interface InputFile {
  path: string;
  /** The user's name for it: the only one that a message may show. */
  name: string;
  size: number;
}

export interface LoadedColumn extends ImportedColumn {
  /** How its values were read. Rows appended later are expected to read alike. */
  readAs?: ColumnChoice;
}

/** The type that a user would choose for a column of this one. */
export function familyOf(type: ColumnType): ColumnChoice['type'] {
  if (isNumeric(type)) return 'number';
  if (isTemporal(type)) return 'date';
  return type === 'other' ? undefined : type;
}

export interface LoadedTable {
  rows: number;
  headerRow?: number;
  columns: LoadedColumn[];
  notes: ImportNote[];
  questions: Omit<ImportQuestion, 'table'>[];
}

export interface Target {
  /** The table to create, as SQL. */
  table: string;
  choice: TableChoice;
  whenAmbiguous: ColumnChoice;
  /** The columns of the table that these rows will be appended to. */
  earlier: LoadedColumn[];
  spellings?: Spellings;
}

/** A table that a reader has found in a file. */
export interface SourceTable {
  /** Its name in the file, where it has one. */
  name?: string;
  load(target: Target): Promise<LoadedTable>;
}

export type Reader = (file: InputFile, bench: Workbench) => Promise<SourceTable[]>;

export function withNotes(table: SourceTable, notes: ImportNote[]): SourceTable {
  return {
    ...table,
    async load(target) {
      const loaded = await table.load(target);
      return { ...loaded, notes: [...notes, ...loaded.notes] };
    },
  };
}

/** The tables of a database, the first with a note that names the views. */
export function withViewsLeftOut<Relation extends { name: string; isView: boolean }>(
  relations: Relation[],
  tableOf: (relation: Relation) => SourceTable,
): SourceTable[] {
  const names = relations.flatMap(({ name, isView }) => (isView ? name : [])).join(', ');
  const notes = names ? [note('views', { names })] : [];
  return relations
    .filter(({ isView }) => !isView)
    .map((relation, index) => withNotes(tableOf(relation), index === 0 ? notes : []));
}

/** Checks a database that will be queried where it is, or else makes a copy in `folder` that can. */
export type DatabaseChecker = (
  file: InputFile,
  folder: string,
) => Promise<{ path: string; tables: { name: string; rows: number; columns: ImportedColumn[] }[] }>;
