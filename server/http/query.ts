import type { QueryRequest } from '@/lib/api';
import type { Actor } from '@/server/actor';
import { openDataset } from '@/server/datasets/open';
import { answer } from '@/server/pipeline/answer';
import type { Workspace } from '@/server/workspace';
import type { PendingAnswer } from './answer-stream';

/** Opens the dataset first, so that a missing one is a 404 even where the answer would stream. */
export async function prepareQuery(
  workspace: Workspace,
  actor: Actor,
  { question, sql = '', max_rows: maxRows, generator, language, today, ...request }: QueryRequest,
): Promise<PendingAnswer> {
  const dataset = await openDataset(workspace, actor, request.dataset);
  const input = question === undefined ? { sql } : { question };
  return (controls) =>
    answer(workspace, { dataset, input, generator, language, today, maxRows, ...controls });
}
