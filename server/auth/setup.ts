import { setupTokens } from '@/db/schema/users';
import type { NewAccount } from '@/lib/account';
import { OWNER } from '@/server/actor';
import { hasAdmin } from '@/server/people/accounts';
import { atomically } from '@/server/people/atomically';
import { addUser } from '@/server/people/users';
import type { Workspace } from '@/server/workspace';
import { hashPassword } from './passwords';
import { authProblem } from './problems';
import { digestOf, randomSecret } from './random-secret';
import { openSignIn } from './sign-ins';

/** Makes the link that creates the first admin, and ends any earlier one. Null once there is one. */
export function createSetupLink(workspace: Workspace, origin: string): string | null {
  if (hasAdmin(workspace)) return null;
  const token = randomSecret();
  workspace.store.transaction((store) => {
    store.delete(setupTokens).run();
    store
      .insert(setupTokens)
      .values({ hash: digestOf(token) })
      .run();
  });
  return `${workspace.settings.origin ?? origin}/setup?token=${token}`;
}

export function isSetupToken(workspace: Workspace, token: string): boolean {
  const stored = workspace.store.select().from(setupTokens).get();
  return stored?.hash === digestOf(token) && !hasAdmin(workspace);
}

/** Returns the id of the admin's first sign-in. */
export async function createFirstAdmin(
  workspace: Workspace,
  token: string,
  { name, email, password }: NewAccount,
): Promise<string> {
  const requireToken = () => {
    if (!isSetupToken(workspace, token)) throw authProblem('setup_link_invalid');
  };
  requireToken();
  const passwordHash = await workspace.limits.inTurn(() => hashPassword(password));
  return atomically(workspace, () => {
    // Another request may have used the link while the password was being hashed.
    requireToken();
    workspace.store.delete(setupTokens).run();
    // The link was read from the server's terminal, so it acts as the command line does.
    const admin = addUser(workspace, OWNER, { name, email, role: 'admin' }, passwordHash);
    return openSignIn(workspace, admin, 'link');
  });
}
