import { queryOptions, useMutation, useQueryClient } from '@tanstack/react-query';
import type {
  EvaluationOverview,
  NotebookFeedback,
  OwnCase,
  RunDetail,
} from '@/lib/evaluation/api';
import type { CaseResult } from '@/lib/evaluation/judge';
import { useFailureToast } from '../api/failures';
import { get } from '../api/queries';

const RUNNING_POLL_MS = 700;
const ROOT = 'evaluation';

export const overviewQuery = queryOptions({
  ...get<EvaluationOverview>('/evaluation', ROOT, 'overview'),
  staleTime: 0,
  refetchInterval: ({ state }) =>
    state.data?.runs.some(({ status }) => status === 'running') ? RUNNING_POLL_MS : false,
});

export const runQuery = (id: string) =>
  queryOptions({
    ...get<RunDetail>(`/evaluation/runs/${id}`, ROOT, 'run', id),
    refetchInterval: ({ state }) => (state.data?.status === 'running' ? RUNNING_POLL_MS : false),
  });

export const resultQuery = (id: string, place: number) =>
  get<CaseResult>(`/evaluation/runs/${id}/results/${place}`, ROOT, 'result', id, String(place));

export const ownCasesQuery = (datasetId: string) =>
  get<OwnCase[]>(`/evaluation/suites/${datasetId}`, ROOT, 'suite', datasetId);

export const feedbackQuery = (notebookId: string) =>
  get<NotebookFeedback>(`/notebooks/${notebookId}/feedback`, ROOT, 'feedback', notebookId);

/** Reads again all that is shown of runs, suites and ratings. */
export function useRefresh() {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: [ROOT] });
}

/** A change made with one click, whose failure has no place but a toast. */
export function useChange<Input = void>(mutationFn: (input: Input) => Promise<unknown>) {
  return useMutation({ mutationFn, onSuccess: useRefresh(), onError: useFailureToast() });
}
