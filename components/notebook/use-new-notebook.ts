import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { NotebookSummary } from '@/lib/notebook/document';
import { api } from '../api/client';
import { useFailureToast } from '../api/failures';
import { notebooksQuery } from '../api/queries';

/** Starts a notebook on the dataset with the given id, and opens it. */
export function useNewNotebook() {
  const router = useRouter();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (dataset: string) => api<NotebookSummary>('POST', '/notebooks', { dataset }),
    onSuccess(notebook) {
      queryClient.setQueryData(notebooksQuery.queryKey, (others = []) => [notebook, ...others]);
      router.push(`/notebooks/${notebook.id}`);
    },
    onError: useFailureToast(),
  });
}
