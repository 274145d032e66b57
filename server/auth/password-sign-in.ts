import { eq } from 'drizzle-orm';
import { users } from '@/db/schema/users';
import type { Account, Credentials, PasswordChange } from '@/lib/account';
import { recordEvent } from '@/server/audit/record';
import { findAccount, findPerson, userByEmail } from '@/server/people/accounts';
import { atomically } from '@/server/people/atomically';
import { endAccess } from '@/server/people/users';
import type { Workspace } from '@/server/workspace';
import { hashPassword, verifyPassword } from './passwords';
import { authProblem } from './problems';
import { openSignIn } from './sign-ins';

/**
 * Hashing is slow, and the password may be reset or the user disabled meanwhile. So this gives a
 * function, which returns the account for as long as the password that was tried is its own.
 */
async function tryPassword(workspace: Workspace, { email, password }: Credentials, client: string) {
  const hash = userByEmail(workspace, email)?.passwordHash ?? undefined;
  const isRight = await workspace.limits.guess({ email, client }, () =>
    verifyPassword(password, hash),
  );
  return (): Account | undefined => {
    const user = userByEmail(workspace, email);
    return isRight && user && user.passwordHash === hash
      ? findAccount(workspace, user.id)
      : undefined;
  };
}

/** Returns the id of a new sign-in. `client` is the caller's address. */
export async function signInByPassword(
  workspace: Workspace,
  credentials: Credentials,
  client: string,
): Promise<string> {
  const account = (await tryPassword(workspace, credentials, client))();
  if (account) return openSignIn(workspace, account, 'password');
  // An unknown email is not recorded: it is often a password typed into the wrong field.
  const user = userByEmail(workspace, credentials.email);
  if (user) {
    const details = { proof: 'password', client };
    recordEvent(workspace, findPerson(workspace, user.id), { action: 'sign_in.refuse', details });
  }
  throw authProblem('wrong_credentials');
}

/** Ends all of the user's sign-ins, and returns the id of a new one. */
export async function changePassword(
  workspace: Workspace,
  { id, email }: Account,
  { current, password }: PasswordChange,
  client: string,
): Promise<string> {
  const provenAccount = await tryPassword(workspace, { email, password: current }, client);
  if (!provenAccount()) throw authProblem('wrong_password');
  const passwordHash = await workspace.limits.inTurn(() => hashPassword(password));
  return atomically(workspace, () => {
    const account = provenAccount();
    if (!account) throw authProblem('wrong_password');
    workspace.store.update(users).set({ passwordHash }).where(eq(users.id, id)).run();
    endAccess(workspace, id);
    recordEvent(workspace, account, { action: 'password.set', target: email });
    return openSignIn(workspace, account, 'password');
  });
}
