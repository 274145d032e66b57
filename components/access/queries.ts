import { queryOptions, useMutation, useQueryClient } from '@tanstack/react-query';
import type { AccessDetail, PolicyChange } from '@/lib/dataset-policy';
import { api } from '../api/client';
import { datasetsQuery, get } from '../api/queries';

export interface AccessProps {
  id: string;
  access: AccessDetail;
}

/** Always read again, since roles and users change on another page. */
export const accessQuery = (id: string) =>
  queryOptions({
    ...get<AccessDetail>(`/datasets/${id}/policy`, 'datasets', id, 'policy'),
    staleTime: 0,
  });

/** Reads the dataset again after a refusal too, which may be for someone else's change. */
export function usePolicyMutation<Input>(mutationFn: (input: Input) => Promise<unknown>) {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn,
    onSettled: () => queryClient.invalidateQueries({ queryKey: datasetsQuery.queryKey }),
  });
}

export const useSavePolicy = ({ id, access: { version } }: AccessProps) =>
  usePolicyMutation((change: PolicyChange) =>
    api('PATCH', `/datasets/${id}/policy`, { ...change, version }),
  );
