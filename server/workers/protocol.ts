import type { ProblemData } from '@/lib/problem';
import type { JobName } from './jobs';

export interface JobRequest {
  job: JobName;
  input: unknown;
}

export type JobReply = { output: unknown } | { problem: ProblemData } | { bug: string };

export const WORKER_MEMORY_MEGABYTES = 3_072;
