import { expect, test } from 'vitest';
import { scriptOf, signedIn, trySignIn } from '@/app/testing/people';
import { OWNER } from '@/server/actor';
import { savePolicy } from '@/server/datasets/policy';
import { addFiles, testWorkspace } from '@/server/testing/workspace';

const workspace = testWorkspace();
const small = testWorkspace();
const admin = await signedIn(workspace, 'admin');
const sales = await addFiles(workspace, { 'sales.csv': 'region,amount\nEast,100\nWest,50\n' });

const pathOf = ({ id }) => `/api/people/users/${id}`;
const grant = (roles) => savePolicy(workspace, OWNER, sales.id, { roles });
const ask = (client, input = { sql: 'SELECT amount FROM sales' }) =>
  client.send('POST', '/api/query', { dataset: sales.id, ...input });

test('a change of attributes, rank or role holds from the next request', async () => {
  await admin.ok('POST', '/api/people/roles', { name: '销售 经理', rank: 'analyst' });
  await grant({ '销售 经理': { tables: { sales: { rows: 'region = :user.region' } } } });
  const user = await signedIn(workspace, '销售 经理', { attributes: { region: 'East' } });
  const script = await scriptOf(user);
  expect((await ask(script)).json.rows).toEqual([[100]]);

  await admin.ok('PATCH', pathOf(user), { attributes: { region: 'West' } });
  expect((await ask(script)).json.rows).toEqual([[50]]);
  await admin.ok('PATCH', '/api/people/roles/销售 经理', { rank: 'viewer' });
  expect((await ask(script)).json.status).toBe('denied');
  await admin.ok('PATCH', pathOf(user), { role: 'analyst' });
  expect((await ask(script)).status).toBe(404);
});

test('a role in a request body counts for nothing', async () => {
  const claims = { sql: 'SELECT 1', role: 'admin', rank: 'admin' };
  expect((await ask(await signedIn(workspace, 'viewer'), claims)).status).toBe(404);
});

test('disabling ends sign-ins for good, and stops tokens while it lasts', async () => {
  const user = await signedIn(workspace, 'analyst');
  const script = await scriptOf(user);
  await admin.ok('PATCH', pathOf(user), { disabled: true });
  expect([await user.identity(), await script.identity()]).toEqual([undefined, undefined]);

  await admin.ok('PATCH', pathOf(user), { disabled: false });
  expect([await user.identity(), await script.identity()]).toEqual([undefined, user.email]);
  expect((await trySignIn(workspace, user.email)).status).toBe(204);
});

test('the last active admin cannot be demoted, disabled or removed', async () => {
  const only = await signedIn(small, 'admin');
  const disabled = await signedIn(small, 'admin');
  await only.ok('PATCH', pathOf(disabled), { disabled: true });
  await only.ok('POST', '/api/people/users', { email: 'invited@example.com', role: 'admin' });

  for (const change of [{ role: 'analyst' }, { disabled: true }, undefined]) {
    const refusal = await only.send(change ? 'PATCH' : 'DELETE', pathOf(only), change);
    expect([refusal.status, refusal.code]).toEqual([409, 'last_admin']);
  }
  expect((await only.ok('GET', '/api/account')).role).toBe('admin');

  await only.ok('PATCH', pathOf(disabled), { disabled: false });
  expect((await only.ok('PATCH', pathOf(only), { role: 'viewer' })).rank).toBe('viewer');
});

test('removing a user never takes their work with them', async () => {
  await grant({ analyst: { tables: 'all' } });
  const user = await signedIn(workspace, 'analyst');
  const notebook = await user.ok('POST', '/api/notebooks', { dataset: sales.id });
  expect((await admin.send('DELETE', pathOf(user))).code).toBe('user_has_work');

  await user.ok('DELETE', `/api/notebooks/${notebook.id}`);
  const script = await scriptOf(user);
  await admin.ok('DELETE', pathOf(user));
  expect([await user.identity(), await script.identity()]).toEqual([undefined, undefined]);
});

test('a role in use stays, and one made again inherits nothing', async () => {
  const role = { name: 'auditor', rank: 'analyst' };
  await grant({ auditor: { tables: 'all' }, analyst: { tables: 'all' } });
  expect((await admin.ok('GET', '/api/people')).awaitedRoles).toEqual([
    { name: 'auditor', datasets: ['sales'] },
  ]);
  expect((await admin.ok('POST', '/api/people/roles', role)).datasets).toEqual(['sales']);
  const user = await signedIn(workspace, 'auditor');
  expect((await ask(user)).json.rows).toHaveLength(2);
  expect((await admin.send('DELETE', '/api/people/roles/auditor')).code).toBe('role_in_use');

  await admin.ok('PATCH', pathOf(user), { role: 'analyst' });
  await admin.ok('DELETE', '/api/people/roles/auditor');
  expect((await ask(user)).json.rows).toHaveLength(2);

  expect((await admin.ok('POST', '/api/people/roles', role)).datasets).toEqual([]);
  await admin.ok('PATCH', pathOf(user), { role: 'auditor' });
  expect((await ask(user)).status).toBe(404);
});

const invitee = { email: 'a@example.com', role: 'viewer' };

test.each([
  ['POST', 'roles', { name: 'deputy', rank: 'admin' }, 'invalid_request'],
  ['POST', 'roles', { name: '__proto__', rank: 'viewer' }, 'invalid_request'],
  ['POST', 'roles', { name: 'Admin', rank: 'viewer' }, 'role_exists'],
  ['PATCH', 'roles/viewer', { rank: 'analyst' }, 'role_built_in'],
  ['DELETE', 'roles/viewer', undefined, 'role_built_in'],
  ['POST', 'users', { ...invitee, role: 'nothing' }, 'role_not_found'],
  ['POST', 'users', { ...invitee, email: 'no address' }, 'invalid_request'],
  ['POST', 'users', { ...invitee, attributes: { 'a b': 'c' } }, 'invalid_request'],
  ['POST', 'users', { ...invitee, email: admin.email.toUpperCase() }, 'email_taken'],
  ['PATCH', `users/${admin.id}`, { passwordHash: '' }, 'invalid_request'],
])('bad input %# to %s is refused, and changes nothing', async (method, path, body, code) => {
  const before = await admin.ok('GET', '/api/people');
  expect((await admin.send(method, `/api/people/${path}`, body)).code).toBe(code);
  expect(await admin.ok('GET', '/api/people')).toEqual(before);
});
