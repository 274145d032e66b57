import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { setupTokens, users } from '@/db/schema/users';
import type { NewAccount } from '@/lib/account';
import type { Workspace } from '@/server/workspace';
import { hashPassword } from './passwords';
import { authProblem } from './problems';

const digest = (token: string) => createHash('sha256').update(token).digest('hex');

export function hasAdmin({ store }: Workspace): boolean {
  return store.select().from(users).where(eq(users.role, 'admin')).get() !== undefined;
}

/** Makes the link that creates the first admin, and ends any earlier one. Null once there is one. */
export function createSetupLink(workspace: Workspace, origin: string): string | null {
  if (hasAdmin(workspace)) return null;
  const token = randomBytes(32).toString('base64url');
  workspace.store.transaction((store) => {
    store.delete(setupTokens).run();
    store
      .insert(setupTokens)
      .values({ hash: digest(token) })
      .run();
  });
  return `${origin}/setup?token=${token}`;
}

export function isSetupToken(workspace: Workspace, token: string): boolean {
  const stored = workspace.store.select().from(setupTokens).get();
  return stored?.hash === digest(token) && !hasAdmin(workspace);
}

export async function createFirstAdmin(
  workspace: Workspace,
  token: string,
  { name, email, password }: NewAccount,
): Promise<void> {
  const requireToken = () => {
    if (!isSetupToken(workspace, token)) throw authProblem('setup_link_invalid');
  };
  requireToken();
  const passwordHash = await hashPassword(password);
  workspace.store.transaction(
    (store) => {
      // Another request may have used the link while the password was being hashed.
      requireToken();
      store.delete(setupTokens).run();
      const admin = { id: randomUUID(), name, email, passwordHash, role: 'admin' };
      store
        .insert(users)
        .values({ ...admin, createdAt: new Date() })
        .run();
    },
    { behavior: 'immediate' },
  );
}
