import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { ACCESS, OK } from './testing/access-table';
import { HOST } from './testing/client';
import { allEntries } from './testing/entries';
import { SECRET, setScene } from './testing/scene';

const scene = await setScene();
afterAll(scene.runsEnded);
const entries = await allEntries();
const { owner, admin } = scene.callers;

test('every route handler and page has a row in testing/access-table.ts, and no row is stale', () => {
  expect(entries.map(({ name }) => name).sort()).toEqual(Object.keys(ACCESS).sort());
});

test('every route handler is made by `route`', () => {
  const bare = entries.filter(({ method, handler }) => method !== 'PAGE' && !handler.rules?.access);
  expect(bare.map(({ name }) => name)).toEqual([]);
});

test('nothing is served around the wrapper: no server action, and no pages router', () => {
  const actions = ['app', 'components', 'server', 'lib']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => `${root}/${file}`))
    .filter((file) => /\.[cm]?[jt]sx?$/.test(file))
    .filter((file) => /(^|[{;])\s*['"]use server['"]/m.test(readFileSync(file, 'utf8')));
  expect(actions).toEqual([]);
  expect(['pages', 'src'].filter(existsSync)).toEqual([]);
});

/** A page sends a visitor to sign in, and does not admit to existing for anyone else it refuses. */
function outcomeOf({ status, headers }) {
  if (headers.get('location') === '/sign-in') return 401;
  return status < 300 ? OK : status;
}

test.each(entries.filter(({ name }) => name in ACCESS))('$name', async (entry) => {
  const { name, method, pattern } = entry;
  const [expected, prepare] = ACCESS[name];
  const { id, query = '', body, ...params } = (await prepare?.(scene)) ?? {};
  const path = `${pattern.replace(/\[(\w+)\]/g, (_, key) => params[key] ?? id)}?${query}`;

  if (method !== 'GET' && method !== 'PAGE') {
    for (const caller of [owner, admin]) {
      const forged = await caller.send(method, path, body, { 'sec-fetch-site': 'cross-site' });
      expect(forged.code, 'from another site').toBe('cross_origin');
    }
  }
  for (const [who, status] of Object.entries(expected)) {
    const response = await scene.callers[who].send(method, path, body);
    const wanted = method === 'PAGE' && status === 403 ? 404 : status;
    expect(outcomeOf(response), `${who} got ${response.text.slice(0, 200)}`).toBe(wanted);
    if (who === 'owner' || who === 'admin') continue;
    expect(response.text, who).not.toContain(SECRET.owners);
    if (who !== 'reader') expect(response.text, who).not.toContain(SECRET.readers);
  }
});

test('the secrets do reach those who may see them, so their absence means something', async () => {
  const body = { dataset: scene.dataset, question: scene.cell.text };
  expect(await owner.ok('POST', '/api/query/stream', body)).toContain(SECRET.owners);
  expect(await scene.callers.reader.ok('POST', '/api/query/stream', body)).toContain(
    SECRET.readers,
  );
  for (const list of ['notebooks', 'history', 'tokens']) {
    expect((await owner.send('GET', `/api/${list}`)).text).toContain(SECRET.owners);
  }
});

test.each([
  [{ 'sec-fetch-site': 'same-origin' }, 200],
  [{ 'sec-fetch-site': 'same-site' }, 403],
  [{ origin: `http://${HOST}` }, 200],
  [{ origin: 'http://127.0.0.1:8080' }, 403],
  [{ origin: 'null' }, 403],
  [{ origin: 'https://askbook.example', 'x-forwarded-host': 'askbook.example' }, 200],
])('a change sent with %o gets %i', async (headers, status) => {
  const response = await owner.send('POST', '/api/notebooks', { dataset: scene.dataset }, headers);
  expect(response.status).toBe(status);
});
