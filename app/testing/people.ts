import { randomUUID, scryptSync } from 'node:crypto';
import { encode } from 'next-auth/jwt';
import type { NewUser } from '@/lib/people';
import { OWNER } from '@/server/actor';
import { SESSION_COOKIE, sessionSecret } from '@/server/auth/identify';
import { openSignIn } from '@/server/auth/sign-ins';
import { addUser } from '@/server/people/users';
import type { Workspace } from '@/server/workspace';
import { Client } from './client';

export const PASSWORD = 'a long password';

/** A hash records its cost, so tests can use one that is quick to check. */
const KEY = scryptSync(PASSWORD, 'salt', 32, { N: 1_024, r: 8, p: 1 }).toString('base64url');
const QUICK_HASH = `scrypt$1024$8$1$salt$${KEY}`;

/** Adds a user, and returns their browser, signed in. */
export async function signedIn(workspace: Workspace, role: string, user: Partial<NewUser> = {}) {
  const email = `${randomUUID()}@example.com`;
  const person = addUser(workspace, OWNER, { email, role, ...user }, QUICK_HASH);
  const token = { sub: openSignIn(workspace, person, 'password') };
  const client = new Client(workspace);
  const cookie = await encode({ token, secret: sessionSecret(workspace), salt: SESSION_COOKIE });
  client.cookies.set(SESSION_COOKIE, cookie);
  return Object.assign(client, { id: person.id, email: person.email });
}

export async function trySignIn(workspace: Workspace, email, password = PASSWORD, headers = {}) {
  const client = new Client(workspace, headers);
  return { client, ...(await client.send('POST', '/api/sign-in', { email, password })) };
}

/** A script with a new token of this browser's user. */
export async function scriptOf(browser: Client, days?: number) {
  const { id, token } = await browser.ok('POST', '/api/tokens', { name: 'script', days });
  const client = new Client(browser.workspace, { authorization: `Bearer ${token}` });
  return Object.assign(client, { id, token });
}

export const tokenOfLink = ({ link }) =>
  new URL(link, 'http://localhost').searchParams.get('token');
