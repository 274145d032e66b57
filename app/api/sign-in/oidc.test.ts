import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { Client, HOST } from '@/app/testing/client';
import { signedIn } from '@/app/testing/people';
import { startIdentityProvider } from '@/server/auth/testing/identity-provider';
import { readSettings } from '@/server/settings';
import { testWorkspace } from '@/server/testing/workspace';

const provider = await startIdentityProvider();
afterAll(provider.close);
const workspace = testWorkspace(provider.env);
const proxied = testWorkspace({ ...provider.env, ASKBOOK_URL: 'https://askbook.example' });
const misdirected = testWorkspace({
  ...provider.env,
  ASKBOOK_OIDC_ISSUER: `${provider.env.ASKBOOK_OIDC_ISSUER}/wrong`,
});
const without = testWorkspace();
const admin = await signedIn(workspace, 'admin');

beforeEach(() => {
  provider.claims = { email: admin.email, email_verified: true };
  provider.idTokenClaims = {};
  // next-auth logs each attempt that it refuses.
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

/** Goes to the provider, and returns the address that it sends the browser back to. */
async function visitProvider(browser: Client) {
  const { url } = await browser.ok('POST', '/api/sign-in/oidc');
  return new URL((await fetch(url, { redirect: 'manual' })).headers.get('location'));
}

async function arrive(browser: Client, { pathname, search }: URL) {
  const { headers, setCookies } = await browser.send('GET', pathname + search);
  return { landing: headers.get('location'), setCookies, email: await browser.identity() };
}

async function signOn(browser = new Client(workspace)) {
  return arrive(browser, await visitProvider(browser));
}

test('an existing user signs in, and stays on the host that they typed', async () => {
  provider.claims.email = admin.email.toUpperCase();
  const browser = new Client(workspace);
  const callback = await visitProvider(browser);
  expect(callback.href).toContain(`http://${HOST}/api/auth/callback/oidc?`);
  expect(await arrive(browser, callback)).toMatchObject({
    landing: `http://${HOST}/`,
    email: admin.email,
  });
});

test('an invited user joins with the invitation’s role, whatever the provider claims', async () => {
  const email = 'invited@example.com';
  const { link } = await admin.ok('POST', '/api/people/users', { email, role: 'viewer' });
  provider.claims = { email, email_verified: true, role: 'admin' };
  expect((await signOn()).email).toBe(email);
  expect((await new Client(workspace).ok('PAGE', link)).props).toEqual({});
  const { users } = await admin.ok('GET', '/api/people');
  expect(users).toContainEqual(
    expect.objectContaining({ email, status: 'active', role: 'viewer' }),
  );
});

test.each([
  ['unverified', { email_verified: false }],
  ['unverified', { email_verified: 'false' }],
  ['unverified', { email_verified: undefined }],
  ['unverified', { email: undefined }],
  ['uninvited', { email: 'stranger@example.com' }],
])('is refused as %s with %j', async (reason, claims) => {
  Object.assign(provider.claims, claims);
  expect(await signOn()).toMatchObject({
    landing: `http://${HOST}/sign-in?error=${reason}`,
    email: undefined,
  });
});

test('a disabled user is refused, and so is an email that only folds to a user’s', async () => {
  const user = await signedIn(workspace, 'viewer', { email: 'kiosk@example.com' });
  provider.claims.email = '\u212Aiosk@example.com';
  expect((await signOn()).email).toBeUndefined();
  provider.claims.email = user.email;
  expect((await signOn()).email).toBe(user.email);
  await admin.ok('PATCH', `/api/people/users/${user.id}`, { disabled: true });
  expect((await signOn()).landing).toContain('error=uninvited');
});

test.each([{ aud: 'another client' }, { nonce: 'another attempt' }, { exp: 1 }])(
  'an ID token with %j is refused',
  async (claims) => {
    provider.idTokenClaims = claims;
    const { landing, email } = await signOn();
    expect(landing).toContain(`http://${HOST}/sign-in?error=`);
    expect(email).toBeUndefined();
  },
);

test('a callback works only in the browser that began it', async () => {
  const callback = await visitProvider(new Client(workspace));
  const other = new Client(workspace);
  await visitProvider(other);
  expect((await arrive(other, callback)).email).toBeUndefined();
});

test('ASKBOOK_URL names the callback, and makes the cookie Secure', async () => {
  provider.claims.email = (await signedIn(proxied, 'viewer')).email;
  const { landing, setCookies, email } = await signOn(new Client(proxied));
  expect([landing, email]).toEqual(['https://askbook.example/', provider.claims.email]);
  expect(setCookies.find((line) => line.startsWith('askbook.session='))).toMatch(/; Secure/);
});

test('a provider that does not answer leads back to the sign-in page', async () => {
  const { url } = await new Client(misdirected).ok('POST', '/api/sign-in/oidc');
  expect(url).toContain(`http://${HOST}/sign-in?error=`);
});

test('it is off until it is set up, and half a set-up is an error', async () => {
  expect((await new Client(without).send('POST', '/api/sign-in/oidc')).code).toBe('oidc_off');
  expect(() => readSettings({ ...provider.env, ASKBOOK_OIDC_CLIENT_SECRET: '' })).toThrow(
    'ASKBOOK_OIDC_CLIENT_SECRET',
  );
});
