import { expect, test } from 'vitest';
import { setupTokens, users } from '@/db/schema/users';
import { testWorkspace } from '@/server/testing/workspace';
import { createFirstAdmin, createSetupLink, isSetupToken } from './setup';

const workspace = testWorkspace();
const admin = { name: 'Admin', email: 'admin@example.com', password: 'a long password' };
const newToken = () =>
  new URL(createSetupLink(workspace, 'http://askbook.test')).searchParams.get('token');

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
