import { afterEach, expect, test, vi } from 'vitest';
import { Client } from '@/app/testing/client';
import { scriptOf, signedIn } from '@/app/testing/people';
import { testWorkspace } from '@/server/testing/workspace';

const workspace = testWorkspace();
const limited = testWorkspace({ ASKBOOK_RATE_LIMIT: '3' });
const admin = await signedIn(workspace, 'admin');

afterEach(() => vi.useRealTimers());

test('a token acts as its user until it is revoked, and is never stored or shown again', async () => {
  const user = await signedIn(workspace, 'viewer');
  const script = await scriptOf(user);
  expect(await script.identity()).toBe(user.email);
  expect((await script.send('GET', '/api/people')).status).toBe(403);

  const listing = await user.send('GET', '/api/tokens');
  expect(listing.json).toMatchObject([
    { id: script.id, ending: script.token.slice(-4), lastUsedAt: expect.any(String) },
  ]);
  expect(listing.text).not.toContain(script.token);
  expect(workspace.store.$client.serialize().includes(script.token)).toBe(false);

  await user.ok('DELETE', `/api/tokens/${script.id}`);
  const refusal = await script.send('GET', '/api/account');
  expect([refusal.status, refusal.headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
});

test('an admin sees and revokes anyone’s token', async () => {
  const user = await signedIn(workspace, 'viewer');
  const script = await scriptOf(user);
  const [{ id }] = await admin.ok('GET', `/api/people/users/${user.id}/tokens`);
  await admin.ok('DELETE', `/api/tokens/${id}`);
  expect(await script.identity()).toBeUndefined();
});

test('a token expires, and cannot make another', async () => {
  const script = await scriptOf(admin, 1);
  expect((await script.send('POST', '/api/tokens', { name: 'heir' })).code).toBe('browser_only');
  vi.setSystemTime(Date.now() + 86_400_000);
  expect(await script.identity()).toBeUndefined();
});

test('a bad token does not fall back on the cookie, but a proxy’s header is left alone', async () => {
  const statusWith = async (authorization) =>
    (await admin.send('GET', '/api/account', undefined, { authorization })).status;
  expect(await statusWith('Bearer askbook_unknown')).toBe(401);
  expect(await statusWith('Basic dXNlcjpwYXNz')).toBe(200);
  expect(await statusWith('Bearer a.proxy.token')).toBe(200);
  const cookieAsToken = { authorization: `Bearer ${admin.cookies.get('askbook.session')}` };
  expect(await new Client(workspace, cookieAsToken).identity()).toBeUndefined();
});

test('the rate limit counts a user’s browser and tokens together, and no one else’s', async () => {
  const [user, other] = [await signedIn(limited, 'viewer'), await signedIn(limited, 'viewer')];
  vi.setSystemTime(Date.now());
  const script = await scriptOf(user);
  expect([await user.identity(), await script.identity()]).toEqual([user.email, user.email]);

  vi.setSystemTime(Date.now() + 20_000);
  const refusal = await script.send('GET', '/api/account');
  expect([refusal.status, refusal.headers.get('retry-after')]).toEqual([429, '40']);
  expect(await other.identity()).toBe(other.email);

  vi.setSystemTime(Date.now() + 40_000);
  expect(await script.identity()).toBe(user.email);
});
