import { expect, test } from 'vitest';
import { users } from '@/db/schema/users';
import { OWNER } from '@/server/actor';
import { addUser } from '@/server/people/users';
import { testWorkspace } from '@/server/testing/workspace';
import { signInByPassword } from './password-sign-in';
import { hashPassword } from './passwords';

const workspace = testWorkspace();

test('a password that is reset while it is being checked opens no sign-in', async () => {
  const credentials = { email: 'user@example.com', password: 'the old password' };
  const hash = await hashPassword(credentials.password);
  addUser(workspace, OWNER, { email: credentials.email, role: 'viewer' }, hash);
  await expect(signInByPassword(workspace, credentials, '')).resolves.toBeTypeOf('string');

  const attempt = signInByPassword(workspace, credentials, '');
  workspace.store.update(users).set({ passwordHash: 'a new hash' }).run();
  await expect(attempt).rejects.toMatchObject({ code: 'wrong_credentials' });
});
