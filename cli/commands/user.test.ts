import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandIn } from '@/cli/testing/askbook';
import { signInByPassword } from '@/server/auth/password-sign-in';
import { accountOfToken } from '@/server/auth/tokens';
import { listRoles } from '@/server/people/roles';
import { testFolder, testWorkspace } from '@/server/testing/workspace';

const folder = testFolder();
const askbook = commandIn(folder);
/** A server on the same home. */
const server = testWorkspace({ ASKBOOK_HOME: join(folder, 'home') });
const email = 'east@example.com';
const password = ' a long 密码 ';

const add = (input, ...args) => askbook.withInput(['user', 'add', ...args], input);

test('adds a user with the password on standard input, and says when it makes a role', async () => {
  const added = await add(`${password}\r\n`, email, '--role', 'east', '--attribute', 'region=a=b');
  expect(added).toMatchObject({ code: 0, stdout: '' });
  expect(added.stderr).toContain('Created the role “east”, with the rank of a viewer');
  await expect(signInByPassword(server, { email, password }, '')).resolves.toBeTypeOf('string');
});

test('a refused user leaves no role behind', async () => {
  const refusals = await Promise.all([
    add(password, email, '--role', 'west'),
    add('', 'west@example.com', '--role', 'west'),
    add(password, 'west@example.com'),
  ]);
  expect(refusals.map(({ code }) => code)).toEqual([1, 1, 2]);
  expect(listRoles(server).map(({ name }) => name)).not.toContain('west');
});

test('prints a token alone, which follows its user’s changes until it is revoked', async () => {
  const { stdout } = await askbook('token', 'create', email);
  expect(stdout).toMatch(/^askbook_\S{43}\n$/);
  const account = () => accountOfToken(server, stdout.trim());
  expect(account()).toMatchObject({ role: 'east', rank: 'viewer', attributes: { region: 'a=b' } });

  const changes = ['--role', 'analyst', '--attribute', 'region=', '--attribute', 'team=red'];
  await askbook('user', 'set', email, ...changes);
  expect([account().rank, account().attributes]).toEqual(['analyst', { team: 'red' }]);
  await askbook('user', 'disable', email);
  expect(account()).toBeUndefined();
  await askbook('user', 'enable', email);
  expect(account()).toBeDefined();

  const [{ id }] = (await askbook.json('token', 'list')).value;
  await askbook('token', 'revoke', id);
  expect(account()).toBeUndefined();
});

test('prints a reset link alone', async () => {
  const { stdout } = await askbook('user', 'reset-password', email);
  expect(stdout).toMatch(/^http:\S+\/set-password\?token=\S{43}\n$/);
});
