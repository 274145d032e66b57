import { customRoles } from '@/db/schema/users';
import type { Role } from '@/lib/people';
import { RANKS } from '@/lib/rank';
import type { Workspace } from '@/server/workspace';

const BUILT_IN: Role[] = RANKS.toReversed().map((rank) => ({ name: rank, rank, builtIn: true }));

export function listRoles({ store }: Workspace): Role[] {
  const custom = store.select().from(customRoles).orderBy(customRoles.name).all();
  return [...BUILT_IN, ...custom.map((role) => ({ ...role, builtIn: false }))];
}
