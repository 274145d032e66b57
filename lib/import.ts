import { z } from 'zod';
import type { Bilingual } from '@/lib/language';
import type { ColumnType } from '@/lib/values';

/** The user's say on one column, in place of what would be detected. */
export const columnChoiceSchema = z.object({
  type: z.enum(['text', 'number', 'date', 'boolean']).optional(),
  dateOrder: z.enum(['dmy', 'mdy', 'ymd']).optional(),
  decimalMark: z.enum(['.', ',']).optional(),
  /** Read values that do not fit the column's type as missing. */
  oddValuesAsMissing: z.boolean().optional(),
});
export type ColumnChoice = z.infer<typeof columnChoiceSchema>;

const tableChoiceSchema = z.object({
  /** The header's row in the file, from 1. Zero means that there is none. */
  headerRow: z.number().int().min(0).optional(),
  /** Keep closing rows that look like totals or footnotes. */
  keepFooter: z.boolean().optional(),
  columns: z.record(z.string(), columnChoiceSchema).optional(),
});
export type TableChoice = z.infer<typeof tableChoiceSchema>;

export const importChoicesSchema = z.object({
  /** Settles every column that is ambiguous and has no choice of its own. */
  whenAmbiguous: columnChoiceSchema.optional(),
  tables: z.record(z.string(), tableChoiceSchema).optional(),
});
export type ImportChoices = z.infer<typeof importChoicesSchema>;

/** The date order and decimal mark that each column of an appended file was read with. */
export type Spellings = Record<string, Pick<ColumnChoice, 'dateOrder' | 'decimalMark'>>;

export interface ImportedColumn {
  name: string;
  type: ColumnType;
  unit?: string;
  description?: string;
}

/** Something that was left out or converted. */
export interface ImportNote {
  code: string;
  text: Bilingual;
}

export interface ImportedTable {
  name: string;
  /** The files that its rows came from. */
  files: string[];
  rows: number;
  /** Absent for formats that name their columns. */
  headerRow?: number;
  columns: ImportedColumn[];
  notes: ImportNote[];
}

/** An ambiguity that only the user can settle. The column is held as text until they do. */
export interface ImportQuestion {
  code: string;
  table: string;
  column: string;
  text: Bilingual;
  answers: { label: Bilingual; choice: ColumnChoice }[];
}

export interface ImportSummary {
  tables: ImportedTable[];
  /** The data may be previewed, but not used, while any is open. */
  questions: ImportQuestion[];
}

export interface SourceFile {
  path: string;
  /** The name that the user knows it by. It is only ever a label. */
  name: string;
  /** Adds its rows to this table of an earlier file, where it would have made its own. */
  appendTo?: string;
  /** Names its table, when it has one, in place of the file's stem. */
  tableName?: string;
  /** Settles the ambiguous columns of this file alone. */
  whenAmbiguous?: ColumnChoice;
  /** From an earlier import, so that replacing the table's first file cannot change its values. */
  spellings?: Spellings;
}
