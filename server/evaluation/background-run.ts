import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { evaluationResults, evaluationRuns, type RunRecord } from '@/db/schema/evaluation';
import type { CaseResult, EvaluatedGenerator } from '@/lib/evaluation/judge';
import { evaluationProblem } from '@/lib/evaluation/problems';
import { parseSuite, type Suite } from '@/lib/evaluation/suite';
import { scoredOf } from '@/lib/evaluation/summary';
import { isProblem } from '@/lib/problem';
import type { Actor } from '@/server/actor';
import { findDataset } from '@/server/datasets/records';
import type { Workspace } from '@/server/workspace';
import { ownSuiteText } from './own-suites';
import { checkRunnable, evaluate, machineToday, modelUsedBy } from './runner';
import { demoNamed, demoSuiteFolder, readSuiteFolder } from './suite-files';

/** The page runs stored suites only, and never a path that a request names. */
function storedSuite(workspace: Workspace, actor: Actor, id: string) {
  const demo = demoNamed(id);
  if (demo) return { suite: readSuiteFolder(demoSuiteFolder(demo)), datasetId: null };
  const { id: datasetId, name } = findDataset(workspace, actor, id);
  const suite = parseSuite(name, ownSuiteText(workspace, actor, datasetId));
  // By id, since a name can change during the run, or look like a demo's.
  const cases = suite.cases.map((one) => ({ ...one, dataset: datasetId }));
  return { suite: { ...suite, cases }, datasetId };
}

/** A run that has ended, or was deleted, stays as it is. */
function update({ store }: Workspace, id: string, changes: Partial<RunRecord>): void {
  const stillRunning = and(eq(evaluationRuns.id, id), eq(evaluationRuns.status, 'running'));
  if (store.$client.open) store.update(evaluationRuns).set(changes).where(stillRunning).run();
}

function recorder(workspace: Workspace, runId: string, { cases }: Suite) {
  const { store } = workspace;
  const places = new Map(cases.map(({ id }, place) => [id, place]));
  const tally = { done: 0, correct: 0 };
  return store.$client.transaction((results: CaseResult[]) => {
    for (const result of results) {
      const place = places.get(result.id) ?? 0;
      store
        .insert(evaluationResults)
        .values({ runId, place, scored: scoredOf(result), result })
        .run();
      tally.done += 1;
      tally.correct += Number(result.outcome === 'correct');
    }
    update(workspace, runId, tally);
  });
}

function failureOf(error: unknown) {
  if (isProblem(error)) return error.data;
  console.error(error);
  return evaluationProblem('run_crashed').data;
}

/** Returns at once. One run at a time, so that people's own questions stay quick. */
export function startRun(
  workspace: Workspace,
  actor: Actor,
  { suite: suiteId, generator }: { suite: string; generator: EvaluatedGenerator },
): { id: string } {
  const { store, evaluations } = workspace;
  if ([...evaluations.values()].some(({ signal }) => !signal.aborted))
    throw evaluationProblem('run_under_way');
  const { suite, datasetId } = storedSuite(workspace, actor, suiteId);
  const { cases } = suite;
  checkRunnable(workspace, generator, cases);

  const id = randomUUID();
  const what = {
    suite: datasetId ?? suiteId,
    datasetId,
    generator,
    model: modelUsedBy(workspace, generator),
  };
  const progress = { status: 'running', total: cases.length, done: 0, correct: 0 } as const;
  store
    .insert(evaluationRuns)
    .values({ id, ...what, ...progress, startedAt: new Date() })
    .run();
  const controller = new AbortController();
  evaluations.set(id, controller);

  const { signal } = controller;
  const onResults = recorder(workspace, id, suite);
  evaluate(workspace, actor, { suite, cases, generator, today: machineToday(), signal, onResults })
    .then(
      () => update(workspace, id, { status: signal.aborted ? 'interrupted' : 'finished' }),
      (error) => update(workspace, id, { status: 'failed', failure: failureOf(error) }),
    )
    .catch(console.error)
    .finally(() => evaluations.delete(id));
  return { id };
}

export function cancelRun(workspace: Workspace, id: string): void {
  workspace.evaluations.get(id)?.abort();
  update(workspace, id, { status: 'cancelled' });
}
