import { afterEach, expect, test, vi } from 'vitest';
import { setupTokens, users } from '@/db/schema/users';
import { testWorkspace } from '@/server/testing/workspace';
import { createFirstAdmin, createSetupLink, isSetupToken } from './setup';
import { accountOf, beginSignIn, SIGN_IN_SECONDS } from './sign-ins';
import { Throttle } from './throttle';

const workspace = testWorkspace();
const admin = { name: 'Admin', email: 'admin@example.com', password: 'a long password' };
const newToken = () =>
  new URL(createSetupLink(workspace, 'http://askbook.test')).searchParams.get('token');
afterEach(() => vi.useRealTimers());

test('only the latest setup link works, and the store does not hold it', () => {
  const [old, latest] = [newToken(), newToken()];
  expect([isSetupToken(workspace, old), isSetupToken(workspace, latest)]).toEqual([false, true]);
  expect(JSON.stringify(workspace.store.select().from(setupTokens).all())).not.toContain(latest);
});

test('two uses of the link at once make one admin, and then there is no link', async () => {
  const token = newToken();
  const uses = await Promise.allSettled(
    [1, 2].map(() => createFirstAdmin(workspace, token, admin)),
  );
  expect(uses.flatMap((use) => use.reason?.code ?? [])).toEqual(['setup_link_invalid']);
  expect(workspace.store.select().from(users).all()).toHaveLength(1);
  expect(createSetupLink(workspace, 'http://askbook.test')).toBeNull();
});

test('a wrong password and an unknown email get the same refusal', async () => {
  for (const wrong of [{ password: 'another' }, { email: 'nobody@example.com' }]) {
    await expect(beginSignIn(workspace, { ...admin, ...wrong })).rejects.toMatchObject({
      code: 'wrong_credentials',
    });
  }
});

test('a sign-in expires', async () => {
  const id = await beginSignIn(workspace, admin);
  expect(accountOf(workspace, id)).toMatchObject({ email: admin.email, role: 'admin' });
  vi.setSystemTime(Date.now() + SIGN_IN_SECONDS * 1_000);
  expect(accountOf(workspace, id)).toBeUndefined();
});

test('sign-in attempts made at once are throttled', async () => {
  const guess = () => beginSignIn(workspace, { email: 'guessed@example.com', password: 'x' });
  const attempts = await Promise.allSettled(Array.from({ length: 12 }, guess));
  expect(attempts.filter(({ reason }) => reason.code === 'too_many_attempts')).toHaveLength(2);
});

test('a throttle holds back one key, until its window ends', () => {
  const throttle = new Throttle(1, 60_000);
  throttle.attempt('a');
  expect(() => throttle.attempt('a')).toThrow('60 seconds');
  expect(() => throttle.attempt('b')).not.toThrow();
  vi.setSystemTime(Date.now() + 60_000);
  expect(() => throttle.attempt('a')).not.toThrow();
});
