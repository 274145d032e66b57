import { z } from 'zod';
import { MAX_QUESTION_LENGTH } from '@/lib/answer';
import type { EvaluatedGenerator } from './judge';
import type { Scored } from './summary';

export const MAX_COMMENT_LENGTH = 1_000;
export const MAX_EARLIER_TURNS = 20;

export type RunStatus = 'running' | 'finished' | 'cancelled' | 'interrupted' | 'failed';

export interface RunSummary {
  id: string;
  /** `demo:…`, or a dataset's id. */
  suite: string;
  generator: EvaluatedGenerator;
  model: string | null;
  status: RunStatus;
  failure: string | null;
  total: number;
  done: number;
  correct: number;
  /** An ISO instant. */
  startedAt: string;
}

export interface RunDetail extends RunSummary {
  cases: (Scored & { place: number })[];
}

const questionSchema = z.string().trim().min(1).max(MAX_QUESTION_LENGTH);

export const caseDraftSchema = z.object({
  question: questionSchema,
  after: z.array(questionSchema).max(MAX_EARLIER_TURNS),
  today: z.iso.date(),
  /** Null when the question should be declined. */
  goldSql: z.string().trim().min(1).nullable(),
  ordered: z.boolean(),
});
export type CaseDraft = z.infer<typeof caseDraftSchema>;

export interface OwnCase extends CaseDraft {
  id: string;
}

/** An answer that got a thumbs-down, and waits for review. */
export interface Complaint extends Pick<CaseDraft, 'question' | 'after' | 'today'> {
  id: string;
  datasetId: string;
  userName: string;
  comment: string;
  sql: string | null;
  reply: string | null;
}

export interface EvaluationOverview {
  model: string | null;
  /** The suites that have cases, each dataset's own before the demos'. */
  suites: { id: string; cases: number }[];
  runs: RunSummary[];
  complaints: Complaint[];
  ratings: Record<Rating, number>;
}

/** Answers are named, never sent: what is stored has to be what the pipeline said. */
export const answerRefSchema = z.object({ traceId: z.string() });

export const ratingRequestSchema = answerRefSchema.extend({
  /** Null takes a rating back. */
  rating: z.enum(['up', 'down']).nullable(),
  comment: z.string().trim().max(MAX_COMMENT_LENGTH).default(''),
});
export type RatingRequest = z.infer<typeof ratingRequestSchema>;
export type Rating = NonNullable<RatingRequest['rating']>;

/** What has been said of a notebook's answers, by their trace ids. */
export interface NotebookFeedback {
  ratings: Record<string, Rating>;
  inSuite: string[];
}
