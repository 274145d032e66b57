import { randomUUID } from 'node:crypto';
import { and, eq, gt, lte } from 'drizzle-orm';
import { signIns, users } from '@/db/schema/users';
import type { Account, Credentials } from '@/lib/account';
import { findAccount } from '@/server/people/accounts';
import type { Workspace } from '@/server/workspace';
import { verifyPassword } from './passwords';
import { authProblem } from './problems';
import { Throttle } from './throttle';

export const SIGN_IN_SECONDS = 30 * 24 * 60 * 60;

const attemptsByEmail = new Throttle(10, 5 * 60_000);

/** Checks the password, and returns the id of a new sign-in. */
export async function beginSignIn(
  { store }: Workspace,
  { email, password }: Credentials,
): Promise<string> {
  attemptsByEmail.attempt(email);
  const user = store.select().from(users).where(eq(users.email, email)).get();
  const matches = await verifyPassword(password, user?.passwordHash ?? undefined);
  if (!user || !matches) throw authProblem('wrong_credentials');
  attemptsByEmail.forgive(email);

  const id = randomUUID();
  const expiresAt = new Date(Date.now() + SIGN_IN_SECONDS * 1_000);
  store.delete(signIns).where(lte(signIns.expiresAt, new Date())).run();
  store.insert(signIns).values({ id, userId: user.id, expiresAt }).run();
  return id;
}

export function endSignIn({ store }: Workspace, id: string): void {
  store.delete(signIns).where(eq(signIns.id, id)).run();
}

/** Read afresh each time, so that a change of role holds from the next request. */
export function accountOf(workspace: Workspace, signInId: string): Account | undefined {
  const signIn = workspace.store
    .select()
    .from(signIns)
    .where(and(eq(signIns.id, signInId), gt(signIns.expiresAt, new Date())))
    .get();
  return signIn && findAccount(workspace, signIn.userId);
}
