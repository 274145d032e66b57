import { engineProblem } from './problems';

/**
 * Gives `work` one signal for both the time limit and the caller's cancel. Whatever an aborted
 * run throws is reported as the time-out or the cancel that caused it.
 */
export async function withDeadline<Result>(
  timeoutMs: number,
  cancel: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const onCancel = () => controller.abort(engineProblem('query_cancelled'));
  const onTimeout = () =>
    controller.abort(engineProblem('query_timeout', { seconds: timeoutMs / 1_000 }));
  const timer = setTimeout(onTimeout, timeoutMs);
  cancel?.addEventListener('abort', onCancel);
  if (cancel?.aborted) onCancel();
  try {
    controller.signal.throwIfAborted();
    return await work(controller.signal);
  } catch (error) {
    throw controller.signal.aborted ? controller.signal.reason : error;
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener('abort', onCancel);
  }
}
