import { and, eq, gt } from 'drizzle-orm';
import { passwordLinks, users } from '@/db/schema/users';
import type { LinkUse } from '@/lib/account';
import type { NewUser, PasswordLink, Person } from '@/lib/people';
import type { Actor } from '@/server/actor';
import { recordEvent } from '@/server/audit/record';
import { findPerson } from '@/server/people/accounts';
import { atomically } from '@/server/people/atomically';
import { peopleProblem } from '@/server/people/problems';
import { addUser, endAccess } from '@/server/people/users';
import type { Workspace } from '@/server/workspace';
import { hashPassword } from './passwords';
import { authProblem } from './problems';
import { digestOf, randomSecret } from './random-secret';
import { openSignIn } from './sign-ins';

const DAY_MS = 24 * 60 * 60_000;
const INVITATION_MS = 7 * DAY_MS;
const RESET_MS = DAY_MS;

/** A user has one link at most, so a new one ends the last. */
function issueLink({ store, settings }: Workspace, { id, email, status }: Person): PasswordLink {
  const token = randomSecret();
  const expiresAt = new Date(Date.now() + (status === 'invited' ? INVITATION_MS : RESET_MS));
  const link = { hash: digestOf(token), expiresAt };
  store
    .insert(passwordLinks)
    .values({ userId: id, ...link })
    .onConflictDoUpdate({ target: passwordLinks.userId, set: link })
    .run();
  return {
    email,
    link: `${settings.origin ?? ''}/set-password?token=${token}`,
    expiresAt: expiresAt.toISOString(),
  };
}

export function invite(workspace: Workspace, actor: Actor, user: NewUser): PasswordLink {
  return atomically(workspace, () => issueLink(workspace, addUser(workspace, actor, user, null)));
}

/** A reset link, or a fresh invitation. The old password works until the link is used. */
export function createLink(workspace: Workspace, actor: Actor, idOrEmail: string): PasswordLink {
  return atomically(workspace, () => {
    const person = findPerson(workspace, idOrEmail);
    if (person.status === 'disabled') throw peopleProblem('user_disabled', { email: person.email });
    recordEvent(workspace, actor, { action: 'password.link', target: person.email });
    return issueLink(workspace, person);
  });
}

/** Looking does not use the link up, so a chat program's preview cannot. */
export function personOfLink(workspace: Workspace, token: string): Person | undefined {
  const link = workspace.store
    .select()
    .from(passwordLinks)
    .where(and(eq(passwordLinks.hash, digestOf(token)), gt(passwordLinks.expiresAt, new Date())))
    .get();
  return link && findPerson(workspace, link.userId);
}

/** Sets the password, and returns the id of a new sign-in, which is now the user's only one. */
export async function redeemLink(workspace: Workspace, { token, name, password }: LinkUse) {
  const requirePerson = () => {
    const person = personOfLink(workspace, token);
    if (!person) throw authProblem('link_invalid');
    return person;
  };
  requirePerson();
  const passwordHash = await workspace.limits.inTurn(() => hashPassword(password));
  return atomically(workspace, () => {
    // Another request may have used the link while the password was being hashed.
    const person = requirePerson();
    workspace.store
      .update(users)
      .set({ passwordHash, name: person.status === 'invited' ? name : undefined })
      .where(eq(users.id, person.id))
      .run();
    endAccess(workspace, person.id);
    workspace.limits.forgive(person.email);
    recordEvent(workspace, person, { action: 'password.set', target: person.email });
    return openSignIn(workspace, person, 'link');
  });
}
