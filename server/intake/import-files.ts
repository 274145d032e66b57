import type { ImportChoices, ImportSummary } from '@/lib/import';

export interface SourceFile {
  path: string;
  /** The name that the user knows it by. It is only ever a label. */
  name: string;
  /** Adds its rows to this table of an earlier file, where it would have made its own. */
  appendTo?: string;
  /** Names its table, when it has one, in place of the file's stem. */
  tableName?: string;
}

export interface ImportRequest {
  files: SourceFile[];
  choices: ImportChoices;
  /** An empty folder for the database and any scratch files. The caller removes it on failure. */
  folder: string;
}

export interface ImportResult extends ImportSummary {
  /** A file in the request's folder, or the source itself when that is one database file. */
  database: { dialect: 'duckdb' | 'sqlite'; path: string };
}

export async function importFiles(_request: ImportRequest): Promise<ImportResult> {
  throw new Error('No reader yet');
}
