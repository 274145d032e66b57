import { z } from 'zod';
import type { Answer } from '@/lib/answer';

export const MAX_TITLE_LENGTH = 200;
export const MAX_CELLS = 500;
export const MAX_NOTEBOOK_BYTES = 2 * 2 ** 20;
export const MAX_EXPORTED_ROWS = 100_000;
/** The response header of an export that stops short. It holds the number of rows in the file. */
export const CUT_AT_HEADER = 'Askbook-Cut-At';

const cellFields = { id: z.string().regex(/^[\w-]{1,64}$/), text: z.string() };

const questionCellSchema = z.object({
  ...cellFields,
  kind: z.literal('question'),
  /** The user's edit of the question's SQL, which runs in its place. */
  sql: z.string().optional(),
});
const sqlCellSchema = z.object({ ...cellFields, kind: z.literal('sql') });
const markdownCellSchema = z.object({ ...cellFields, kind: z.literal('markdown') });

const runnableCellSchema = z.discriminatedUnion('kind', [questionCellSchema, sqlCellSchema]);
const cellSchema = z.discriminatedUnion('kind', [
  questionCellSchema,
  sqlCellSchema,
  markdownCellSchema,
]);

export type QuestionCell = z.infer<typeof questionCellSchema>;
export type SqlCell = z.infer<typeof sqlCellSchema>;
export type MarkdownCell = z.infer<typeof markdownCellSchema>;
export type RunnableCell = z.infer<typeof runnableCellSchema>;
export type Cell = z.infer<typeof cellSchema>;

/** Everything in a notebook that people write. */
export const documentSchema = z.object({
  title: z.string().max(MAX_TITLE_LENGTH),
  cells: z
    .array(cellSchema)
    .max(MAX_CELLS)
    .refine((cells) => new Set(cells.map(({ id }) => id)).size === cells.length, {
      message: 'Cell ids must differ',
    }),
});
export type NotebookDocument = z.infer<typeof documentSchema>;

export const savedDocumentSchema = z.object({
  document: documentSchema,
  revision: z.number().int(),
});
export type SavedDocument = z.infer<typeof savedDocumentSchema>;

export const cellRunSchema = z.object({
  cell: runnableCellSchema,
  /** The id of the question that this one may be a follow-up to. */
  follows: z.string().optional(),
});
export type CellRun = z.infer<typeof cellRunSchema>;

export interface CellResult {
  /** The cell as it ran. */
  cell: RunnableCell;
  answer: Answer;
}

export interface NotebookSummary {
  id: string;
  /** Its title, or else its first question. Empty when it has neither. */
  label: string;
  datasetId: string | null;
  /** An ISO instant. */
  updatedAt: string;
}

export interface Notebook extends SavedDocument {
  id: string;
  datasetId: string | null;
  /** The dataset exists, but is no longer the reader's to use. */
  accessLost: boolean;
  results: CellResult[];
  /** Cells, as they ran, with no result that the reader's present policy may show. */
  due: RunnableCell[];
}

/** `crypto.randomUUID` is missing from pages served over plain HTTP to another machine. */
export function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36)).join('-');
}

export function labelOf({ title, cells }: NotebookDocument): string {
  const firstQuestion = cells.find(({ kind }) => kind === 'question')?.text ?? '';
  return title.trim() || firstQuestion.trim().slice(0, MAX_TITLE_LENGTH);
}

const editedSql = (cell: Cell) => (cell.kind === 'question' ? cell.sql : undefined);

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  if (!a || !b) return a === b;
  return a.id === b.id && a.kind === b.kind && a.text === b.text && editedSql(a) === editedSql(b);
}

export function sameDocument(a: NotebookDocument, b: NotebookDocument): boolean {
  return (
    a.title === b.title &&
    a.cells.length === b.cells.length &&
    a.cells.every((cell, index) => sameCell(cell, b.cells[index]))
  );
}

/** What the pipeline is given when the cell runs. */
export function inputOf(cell: RunnableCell): { question: string } | { sql: string } {
  if (cell.kind === 'sql') return { sql: cell.text };
  return cell.sql === undefined ? { question: cell.text } : { sql: cell.sql };
}
