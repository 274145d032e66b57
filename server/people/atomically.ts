import type { Workspace } from '@/server/workspace';

/** Takes the write lock first, so that what `change` checks still holds when another process runs. */
export const atomically = <Result>({ store }: Workspace, change: () => Result): Result =>
  store.$client.transaction(change).immediate();
