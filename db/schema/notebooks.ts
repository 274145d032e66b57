import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Answer } from '@/lib/answer';
import type { Cell, RunnableCell } from '@/lib/notebook/document';
import { datasets } from './datasets';
import { users } from './users';

export const notebooks = sqliteTable(
  'notebooks',
  {
    id: text('id').primaryKey(),
    ownerId: text('owner_id')
      .notNull()
      .references(() => users.id),
    /** Null once the dataset is deleted. What people wrote outlives it. */
    datasetId: text('dataset_id').references(() => datasets.id, { onDelete: 'set null' }),
    title: text('title').notNull(),
    cells: text('cells', { mode: 'json' }).$type<Cell[]>().notNull(),
    /** Rises with each save. A save names the revision that it builds on. */
    revision: integer('revision').notNull(),
    createdAt: integer('created_at', { mode: 'timestamp_ms' }).notNull(),
    updatedAt: integer('updated_at', { mode: 'timestamp_ms' }).notNull(),
  },
  (table) => [index('notebooks_by_owner').on(table.ownerId, table.updatedAt)],
);

export type NotebookRecord = typeof notebooks.$inferSelect;

export const cellResults = sqliteTable(
  'cell_results',
  {
    notebookId: text('notebook_id')
      .notNull()
      .references(() => notebooks.id, { onDelete: 'cascade' }),
    cellId: text('cell_id').notNull(),
    /** The number of the run that began last. Only that run may store its answer. */
    run: integer('run').notNull(),
    /** When the cell left the notebook. Its result is kept a while longer, for undo. */
    removedAt: integer('removed_at', { mode: 'timestamp_ms' }),
    /** The cell as it ran. Null, like `answer`, until a run ends. */
    cell: text('cell', { mode: 'json' }).$type<RunnableCell>(),
    answer: text('answer', { mode: 'json' }).$type<Answer>(),
    /** The policy that the answer was computed under. It is shown under no other. */
    policyKey: text('policy_key'),
    /** The questions that a follow-up builds on, ending in this one. */
    turns: text('turns', { mode: 'json' }).$type<{ question: string; sql: string }[]>(),
  },
  (table) => [primaryKey({ columns: [table.notebookId, table.cellId] })],
);
