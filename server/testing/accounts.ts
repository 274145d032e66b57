import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { encode } from 'next-auth/jwt';
import { signIns, users } from '@/db/schema/users';
import { SESSION_COOKIE, sessionSecret } from '@/server/auth/identify';
import { accountOf } from '@/server/auth/sign-ins';
import type { Workspace } from '@/server/workspace';

/** A new user with no usable password, and the cookie of a browser that they are signed in on. */
export async function signedInUser(workspace: Workspace, role: string) {
  const [id, sub] = [randomUUID(), randomUUID()];
  const account = { id, name: role, email: `${id}@example.com`, role };
  workspace.store
    .insert(users)
    .values({ ...account, passwordHash: '', createdAt: new Date() })
    .run();
  workspace.store
    .insert(signIns)
    .values({ id: sub, userId: id, expiresAt: new Date(Date.now() + 3_600_000) })
    .run();
  const token = await encode({
    token: { sub },
    secret: sessionSecret(workspace),
    salt: SESSION_COOKIE,
  });
  return { account: accountOf(workspace, sub), cookie: `${SESSION_COOKIE}=${token}` };
}

export function changeRole({ store }: Workspace, userId: string, role: string) {
  store.update(users).set({ role }).where(eq(users.id, userId)).run();
}
