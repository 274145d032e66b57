import { expect, test } from 'vitest';
import { OWNER } from '@/server/actor';
import { createRole } from '@/server/people/roles';
import { signedInUser } from '@/server/testing/accounts';
import { testWorkspace } from '@/server/testing/workspace';
import { admit } from './admit';

const workspace = testWorkspace();
createRole(workspace, OWNER, { name: 'finance', rank: 'analyst' });
createRole(workspace, OWNER, { name: 'branch', rank: 'viewer' });

test.each([
  ['viewer', ['user']],
  ['branch', ['user']],
  ['analyst', ['user', 'analyst']],
  ['finance', ['user', 'analyst']],
  ['admin', ['user', 'analyst', 'admin']],
])('the role %s passes %j, and no higher level', async (role, levels) => {
  const { cookie } = await signedInUser(workspace, role);
  const request = new Request('http://askbook.test', { headers: { cookie } });
  for (const level of ['user', 'analyst', 'admin']) {
    const outcome = await admit(workspace, request, level).catch((problem) => problem);
    expect(outcome, level).toMatchObject(levels.includes(level) ? { role } : { kind: 'denied' });
  }
});
