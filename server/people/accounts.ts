import { eq } from 'drizzle-orm';
import { users } from '@/db/schema/users';
import type { Account } from '@/lib/account';
import type { Workspace } from '@/server/workspace';
import { listRoles } from './roles';

export function findAccount(workspace: Workspace, userId: string): Account | undefined {
  const user = workspace.store.select().from(users).where(eq(users.id, userId)).get();
  if (!user) return undefined;
  const { id, name, email, role, attributes } = user;
  const rank = listRoles(workspace).find((one) => one.name === role)?.rank ?? 'viewer';
  return { id, name, email, role, rank, attributes };
}
