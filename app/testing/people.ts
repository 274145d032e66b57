import type { NewUser } from '@/lib/people';
import { PASSWORD, signedInUser } from '@/server/testing/accounts';
import type { Workspace } from '@/server/workspace';
import { Client } from './client';

/** Adds a user, and returns their browser, signed in. */
export async function signedIn(workspace: Workspace, role: string, user?: Partial<NewUser>) {
  const { account, cookie } = await signedInUser(workspace, role, user);
  const client = new Client(workspace);
  client.keepCookie(cookie);
  return Object.assign(client, { account, id: account.id, email: account.email });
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
