import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createNotebook } from '@/server/notebooks/notebooks';
import { changeRole, signedInUser } from '@/server/testing/accounts';
import { addFiles, testFolder } from '@/server/testing/workspace';
import { sharedWorkspace } from '@/server/workspace';

// next-auth loads only inside Next. The browser tests cover signing in.
vi.mock('@/server/auth/browser-session', () => ({ signIn: vi.fn(), signOut: vi.fn() }));
vi.stubEnv('ASKBOOK_HOME', testFolder());
vi.stubEnv('OPENAI_MODEL', '');
const workspace = sharedWorkspace();
afterAll(() => workspace.close());

const modules = import.meta.glob('./**/route.ts', { eager: true });
const routes = new Map(
  Object.entries(modules).flatMap(([file, handlers]) =>
    Object.entries(handlers).map(([method, handler]) => [
      `${method} ${file.slice(1, -'/route.ts'.length)}`,
      handler,
    ]),
  ),
);

let owner, stranger, dataset, notebook;
beforeAll(async () => {
  owner = await signedInUser(workspace, 'analyst');
  stranger = await signedInUser(workspace, 'analyst');
  dataset = await addFiles(workspace, { 'sales.csv': 'amount\n1\n2\n' }, owner.account);
  notebook = createNotebook(workspace, owner.account, dataset.id);
});

function call(route, { user = owner, id = '', body = undefined, headers = {} } = {}) {
  const [method, path] = route.split(' ');
  const request = new Request(`http://askbook.test/api${path}?name=sales`, {
    method,
    headers: { host: 'askbook.test', cookie: user?.cookie ?? '', ...headers },
    body: method === 'GET' ? undefined : typeof body === 'string' ? body : JSON.stringify(body),
  });
  return routes.get(route)(request, { params: Promise.resolve({ id }) });
}

describe('access', () => {
  test('every route but the public ones refuses a caller with no identity', async () => {
    const open = [];
    for (const [route, handler] of routes) {
      expect(handler.rules, route).toHaveProperty('access');
      if ((await call(route, { user: null })).status !== 401) open.push(route);
    }
    expect(open.sort()).toEqual(['DELETE /sign-in', 'GET /health', 'POST /setup', 'POST /sign-in']);
  });

  test('what belongs to another user is not found, on every route', async () => {
    const draft = await (await call('POST /imports', { body: {} })).json();
    const ids = { notebooks: notebook.id, datasets: dataset.id, imports: draft.id };
    const cell = { id: 'a', kind: 'sql', text: 'SELECT 1' };
    const body = {
      dataset: dataset.id,
      question: 'total amount',
      cell,
      revision: 1,
      document: { title: '', cells: [] },
    };
    const named = [...routes.keys()].filter(
      (route) =>
        route.includes('[id]') &&
        route.split('/')[1] in ids &&
        routes.get(route).rules.access === 'user',
    );
    for (const route of [
      ...named,
      'POST /query',
      'POST /query/stream',
      'POST /notebooks',
      'POST /imports',
    ]) {
      const response = await call(route, { user: stranger, id: ids[route.split('/')[1]], body });
      expect(response.status, route).toBe(404);
    }
  });

  test('a change of role holds from the next request', async () => {
    const user = await signedInUser(workspace, 'admin');
    expect((await call('POST /connections', { user, body: {} })).status).toBe(400);
    changeRole(workspace, user.account.id, 'viewer');
    expect((await call('POST /connections', { user, body: {} })).status).toBe(403);
  });

  test.each([
    [{ 'sec-fetch-site': 'same-site' }, 403],
    [{ origin: 'http://askbook.test:8080' }, 403],
    [{ origin: 'null' }, 403],
    [{ origin: 'http://askbook.test' }, 200],
  ])('a change sent with %o gets %i', async (headers, status) => {
    expect((await call('POST /notebooks', { headers, body: { dataset: 'sales' } })).status).toBe(
      status,
    );
  });
});

describe('queries', () => {
  test.each([
    ['{', 400, 'not_json'],
    [{ dataset: 'sales' }, 400, 'invalid_request'],
    [{ dataset: 'sales', question: ' ' }, 400, 'invalid_request'],
    [{ dataset: 'sales', sql: 'x'.repeat(300_000) }, 413, 'body_too_large'],
  ])('a malformed request (%#) is refused in the caller’s language', async (body, status, code) => {
    const response = await call('POST /query', {
      body,
      headers: { 'accept-language': 'fr, en;q=0.5, zh-CN;q=0.8' },
    });
    expect(response.status).toBe(status);
    expect(await response.json()).toEqual({
      error: { code, message: expect.stringMatching(/^请求/) },
    });
  });

  test('a refused query is still an answer', async () => {
    const response = await call('POST /query', {
      body: { dataset: 'sales', sql: 'DROP TABLE sales' },
    });
    expect(response.status).toBe(200);
    expect(await response.json()).toMatchObject({
      status: expect.not.stringMatching('success'),
      rows: [],
    });
  });

  test('the stream sends each stage, then the result', async () => {
    const response = await call('POST /query/stream', {
      body: { dataset: 'sales', question: 'total amount' },
    });
    const events = [...(await response.text()).matchAll(/event: (\w+)\ndata: (.*)\n\n/g)];
    expect(events.map(([, name]) => name).join(' ')).toMatch(
      /^start (status )+result narrative done$/,
    );
    const answer = JSON.parse(events.at(-3)[2]);
    expect(answer.rows).toEqual([[3]]);
    expect(events.slice(1, -3).map(([, , data]) => JSON.parse(data))).toEqual(answer.trace);
  });
});
