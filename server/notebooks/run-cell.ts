import type { Account } from '@/lib/account';
import type { Language } from '@/lib/language';
import { type CellRun, inputOf } from '@/lib/notebook/document';
import { openDataset } from '@/server/datasets/open';
import type { PendingAnswer } from '@/server/http/answer-stream';
import { answer } from '@/server/pipeline/answer';
import type { Workspace } from '@/server/workspace';
import { findNotebook } from './notebooks';
import { notebookProblem } from './problems';
import { answerOf, beginRun } from './results';

/** The cell comes with the request, so running it never waits for a save. */
export async function prepareCellRun(
  workspace: Workspace,
  actor: Account,
  notebookId: string,
  { cell, follows }: CellRun,
  interfaceLanguage: Language,
): Promise<PendingAnswer> {
  const { store } = workspace;
  const { datasetId } = findNotebook(workspace, actor, notebookId);
  if (!datasetId) throw notebookProblem('notebook_has_no_dataset');
  const keep = beginRun(store, notebookId, cell.id);
  const dataset = await openDataset(workspace, actor, datasetId);
  const previous = (follows && answerOf(store, notebookId, follows)?.plan) || undefined;
  const input = inputOf(cell);
  // A question is answered in its own language. SQL has none.
  const language = 'sql' in input ? interfaceLanguage : undefined;

  return async (controls) => {
    const result = await answer(workspace, { dataset, input, language, previous, ...controls });
    if (!controls.signal.aborted) keep({ cell, answer: result });
    return result;
  };
}
