import { integer, primaryKey, sqliteTable, text, unique } from 'drizzle-orm/sqlite-core';
import type { Rating, RunStatus } from '@/lib/evaluation/api';
import type { CaseResult, EvaluatedGenerator } from '@/lib/evaluation/judge';
import type { Scored } from '@/lib/evaluation/summary';
import type { ProblemData } from '@/lib/problem';
import { datasets } from './datasets';
import { users } from './users';

const ofDataset = () => text('dataset_id').references(() => datasets.id, { onDelete: 'cascade' });

/** What it takes to ask a question again, as it was meant. */
const asked = () => ({
  datasetId: ofDataset().notNull(),
  question: text('question').notNull(),
  after: text('after', { mode: 'json' }).$type<string[]>().notNull(),
  today: text('today').notNull(),
  createdAt: integer('created_at', { mode: 'timestamp_ms' }).notNull(),
});

/** Each dataset's own suite. */
export const suiteCases = sqliteTable(
  'suite_cases',
  {
    id: text('id').primaryKey(),
    ...asked(),
    /** Null when the question should be declined. */
    goldSql: text('gold_sql'),
    ordered: integer('ordered', { mode: 'boolean' }).notNull(),
    /** The answer that it was made from. */
    traceId: text('trace_id'),
  },
  (table) => [unique('suite_cases_once').on(table.datasetId, table.question, table.after)],
);

/** A copy of what was rated, since the notebook is private and goes on changing. */
export const ratings = sqliteTable(
  'ratings',
  {
    id: text('id').primaryKey(),
    traceId: text('trace_id').notNull(),
    userId: text('user_id')
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    ...asked(),
    rating: text('rating').$type<Rating>().notNull(),
    comment: text('comment').notNull(),
    sql: text('sql'),
    /** The answer's sentence, or why there was none. */
    reply: text('reply'),
    reviewed: integer('reviewed', { mode: 'boolean' }).notNull(),
  },
  (table) => [unique('ratings_once').on(table.traceId, table.userId)],
);

export const evaluationRuns = sqliteTable('evaluation_runs', {
  id: text('id').primaryKey(),
  /** `demo:…`, or a dataset's id. */
  suite: text('suite').notNull(),
  /** Results quote a dataset's rows, so they are deleted with it. */
  datasetId: ofDataset(),
  generator: text('generator').$type<EvaluatedGenerator>().notNull(),
  model: text('model'),
  status: text('status').$type<RunStatus>().notNull(),
  failure: text('failure', { mode: 'json' }).$type<ProblemData>(),
  total: integer('total').notNull(),
  done: integer('done').notNull(),
  correct: integer('correct').notNull(),
  startedAt: integer('started_at', { mode: 'timestamp_ms' }).notNull(),
});

export type RunRecord = typeof evaluationRuns.$inferSelect;

export const evaluationResults = sqliteTable(
  'evaluation_results',
  {
    runId: text('run_id')
      .notNull()
      .references(() => evaluationRuns.id, { onDelete: 'cascade' }),
    /** The case's place in its suite. */
    place: integer('place').notNull(),
    /** Apart from `result`, so that watching a run reads no rows or traces. */
    scored: text('scored', { mode: 'json' }).$type<Scored>().notNull(),
    result: text('result', { mode: 'json' }).$type<CaseResult>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.place] })],
);
