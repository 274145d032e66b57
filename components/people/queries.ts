import { queryOptions, useMutation, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { People } from '@/lib/people';
import { api } from '../api/client';

export const peopleQuery = queryOptions({
  queryKey: ['people'],
  queryFn: () => api<People>('GET', '/people'),
});

/** A change to users or roles. It may be to the admin's own account, which the frame shows. */
export function usePeopleChange<Input, Reply>(change: (input: Input) => Promise<Reply>) {
  const queryClient = useQueryClient();
  const router = useRouter();
  return useMutation({
    mutationFn: change,
    onSuccess() {
      router.refresh();
      return queryClient.invalidateQueries(peopleQuery);
    },
  });
}
