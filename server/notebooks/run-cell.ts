import type { Account } from '@/lib/account';
import type { Language } from '@/lib/language';
import { type CellRun, inputOf } from '@/lib/notebook/document';
import type { PendingAnswer } from '@/server/http/answer-stream';
import { answer } from '@/server/pipeline/answer';
import { afterTurn, leansOnEarlier } from '@/server/pipeline/conversation';
import type { Workspace } from '@/server/workspace';
import { findNotebook, openNotebookDataset } from './notebooks';
import { beginRun, storedResult } from './results';

/** The cell comes with the request, so running it never waits for a save. */
export async function prepareCellRun(
  workspace: Workspace,
  actor: Account,
  notebookId: string,
  { cell, follows }: CellRun,
  interfaceLanguage: Language,
): Promise<PendingAnswer> {
  const { store } = workspace;
  findNotebook(workspace, actor, notebookId);
  const keep = beginRun(store, notebookId, cell.id);
  const dataset = await openNotebookDataset(workspace, actor, notebookId);
  const { policyKey } = dataset;
  const input = inputOf(cell);
  const followed = 'question' in input && follows;
  const above = followed ? storedResult(store, notebookId, followed, policyKey) : undefined;
  const before = { previous: above?.answer?.plan ?? undefined, history: above?.turns ?? [] };
  // A question is answered in its own language. SQL has none.
  const language = 'sql' in input ? interfaceLanguage : undefined;

  return async (controls) => {
    const result = await answer(workspace, { dataset, input, language, ...before, ...controls });
    const { history: turns } = afterTurn(leansOnEarlier(result) ? before : {}, cell.text, result);
    if (!controls.signal.aborted) keep({ cell, answer: result, policyKey, turns });
    return result;
  };
}
