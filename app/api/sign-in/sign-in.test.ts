import { afterEach, expect, test, vi } from 'vitest';
import { Client, HOST } from '@/app/testing/client';
import { scriptOf, signedIn, tokenOfLink, trySignIn } from '@/app/testing/people';
import { SIGN_IN_SECONDS } from '@/server/auth/sign-ins';
import { PASSWORD } from '@/server/testing/accounts';
import { testWorkspace } from '@/server/testing/workspace';

const workspace = testWorkspace();
const admin = await signedIn(workspace, 'admin');
const NEW_PASSWORD = 'another long password';
const DAY_MS = 86_400_000;

afterEach(() => vi.useRealTimers());

const redeem = (link, client = new Client(workspace)) =>
  client.send('POST', '/api/sign-in/link', {
    token: tokenOfLink(link),
    name: 'Chosen name',
    password: NEW_PASSWORD,
  });

test('signing out ends a copy of the cookie too', async () => {
  const { client } = await trySignIn(workspace, ` ${admin.email.toUpperCase()} `);
  const copy = new Client(workspace, {
    cookie: `askbook.session=${client.cookies.get('askbook.session')}`,
  });
  expect(await copy.identity()).toBe(admin.email);
  await client.ok('DELETE', '/api/sign-in');
  expect(await copy.identity()).toBeUndefined();
  expect(await admin.identity()).toBe(admin.email);
});

test('a sign-in expires', async () => {
  const user = await signedIn(workspace, 'viewer');
  vi.setSystemTime(Date.now() + SIGN_IN_SECONDS * 1_000 - 60_000);
  expect(await user.identity()).toBe(user.email);
  vi.setSystemTime(Date.now() + 60_000);
  expect(await user.identity()).toBeUndefined();
});

test.each([
  [{}, false],
  [{ 'x-forwarded-proto': 'https' }, true],
  [{ origin: `https://${HOST}` }, true],
])('with %j, the cookie being Secure is %s', async (headers, isSecure) => {
  const { setCookies } = await trySignIn(workspace, admin.email, PASSWORD, headers);
  const cookie = setCookies.find((line) => line.startsWith('askbook.session='));
  expect(cookie).toMatch(/HttpOnly/);
  expect(cookie).toMatch(/SameSite=lax/i);
  expect(/; Secure/.test(cookie)).toBe(isSecure);
});

test('a wrong password, an unknown email and a disabled user read alike', async () => {
  const disabled = await signedIn(workspace, 'viewer');
  await admin.ok('PATCH', `/api/people/users/${disabled.id}`, { disabled: true });
  const wrong = await trySignIn(workspace, admin.email, 'not the password');
  expect([wrong.status, wrong.setCookies]).toEqual([401, []]);
  expect((await trySignIn(workspace, 'nobody@example.com')).text).toBe(wrong.text);
  expect((await trySignIn(workspace, disabled.email)).text).toBe(wrong.text);
});

test('ten wrong guesses shut an email for five minutes, and a reset link opens it', async () => {
  const { id, email } = await signedIn(workspace, 'viewer');
  const guesses = Array.from({ length: 12 }, () => trySignIn(workspace, email, 'wrong'));
  const statuses = (await Promise.all(guesses)).map(({ status }) => status);
  expect(statuses.sort()).toEqual([...Array(10).fill(401), 429, 429]);
  const right = await trySignIn(workspace, email);
  expect(right.status).toBe(429);
  expect(Number(right.headers.get('retry-after'))).toBeGreaterThan(200);

  await redeem(await admin.ok('POST', `/api/people/users/${id}/link`));
  expect((await trySignIn(workspace, email, NEW_PASSWORD)).status).toBe(204);
});

test('an invitation works once, even when used twice at once', async () => {
  const invited = { email: 'new@example.com', role: 'analyst', attributes: { region: 'East' } };
  const link = await admin.ok('POST', '/api/people/users', invited);
  const browsers = [new Client(workspace), new Client(workspace)];
  expect((await browsers[0].ok('PAGE', link.link)).props.link.kind).toBe('invitation');

  const statuses = (await Promise.all(browsers.map((one) => redeem(link, one)))).map(
    ({ status }) => status,
  );
  expect(statuses.toSorted()).toEqual([204, 403]);
  expect(await browsers[statuses.indexOf(204)].ok('GET', '/api/account')).toMatchObject({
    ...invited,
    name: 'Chosen name',
  });
  expect((await browsers[0].ok('PAGE', link.link)).props).toEqual({});
});

test('a link ends when it is replaced, when it expires, and when its user is disabled', async () => {
  const path = `/api/people/users/${(await signedIn(workspace, 'viewer')).id}`;
  const replaced = await admin.ok('POST', `${path}/link`);
  const link = await admin.ok('POST', `${path}/link`);
  expect((await redeem(replaced)).code).toBe('link_invalid');

  vi.setSystemTime(Date.now() + DAY_MS + 1);
  expect((await redeem(link)).code).toBe('link_invalid');
  vi.useRealTimers();

  await admin.ok('PATCH', path, { disabled: true });
  expect((await admin.send('POST', `${path}/link`)).code).toBe('user_disabled');
  await admin.ok('PATCH', path, { disabled: false });
  expect((await redeem(link)).code).toBe('link_invalid');
});

test('a reset ends the old password and its sign-ins, and renames no one', async () => {
  const user = await signedIn(workspace, 'viewer', { name: 'Given name' });
  const link = await admin.ok('POST', `/api/people/users/${user.id}/link`);
  expect(await user.identity()).toBe(user.email);
  const browser = new Client(workspace);
  await redeem(link, browser);
  expect(await user.identity()).toBeUndefined();
  expect((await browser.ok('GET', '/api/account')).name).toBe('Given name');
  expect((await trySignIn(workspace, user.email)).status).toBe(401);
});

test('changing a password needs the old one, and ends every other sign-in', async () => {
  const user = await signedIn(workspace, 'viewer');
  const elsewhere = (await trySignIn(workspace, user.email)).client;
  const script = await scriptOf(user);
  const change = (client, current, password = NEW_PASSWORD) =>
    client.send('PUT', '/api/account/password', { current, password });

  expect((await change(user, 'wrong')).code).toBe('wrong_password');
  expect((await change(user, PASSWORD, 'short')).status).toBe(400);
  expect((await change(script, PASSWORD)).code).toBe('browser_only');
  expect(await elsewhere.identity()).toBe(user.email);

  expect((await change(user, PASSWORD)).status).toBe(204);
  expect(await user.identity()).toBe(user.email);
  expect(await elsewhere.identity()).toBeUndefined();
  expect((await trySignIn(workspace, user.email)).status).toBe(401);
});

test('the audit log has sign-ins and refusals, and no password or link', async () => {
  const user = await signedIn(workspace, 'viewer');
  await trySignIn(workspace, user.email, 'a wrong password');
  await trySignIn(workspace, 'a password in the email field');
  const link = await admin.ok('POST', `/api/people/users/${user.id}/link`);
  await redeem(link);

  const events = (await admin.ok('GET', '/api/audit')).entries.reverse();
  expect(events.slice(-4).map(({ action, email }) => [action, email])).toEqual([
    ['sign_in.refuse', user.email],
    ['password.link', admin.email],
    ['password.set', user.email],
    ['sign_in', user.email],
  ]);
  for (const secret of ['wrong password', 'email field', NEW_PASSWORD, tokenOfLink(link)]) {
    expect(JSON.stringify(events)).not.toContain(secret);
  }
});
