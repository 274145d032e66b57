import { parse } from 'csv-parse/sync';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { OWNER } from '@/server/actor';
import { sampleRows } from '@/server/datasets/explore';
import { deleteDataset, updateDataset } from '@/server/datasets/manage';
import { openDataset } from '@/server/datasets/open';
import { savePolicy } from '@/server/datasets/policy';
import { askAsUser, viewAsUser } from '@/server/datasets/view-as';
import { addUser } from '@/server/people/users';
import { answer } from '@/server/pipeline/answer';
import { scriptedModel } from '@/server/testing/model-server';
import { addFiles, testWorkspace } from '@/server/testing/workspace';
import { recordEvent } from './record';
import { enforceRetention, setRetention } from './retention';
import { exportEvents, searchEvents } from './search';

const model = await scriptedModel();
const workspace = testWorkspace({ OPENAI_MODEL: 'scripted', OPENAI_BASE_URL: model.url });
const ORDERS =
  'region,product,amount,phone\nNorthmark,Anvil,100,13800138000\nSouthvale,Quince,50,13900139000\n';
const GRANT = { tables: { orders: { rows: 'region = :user.region' } } };

const user = (role, attributes = {}) =>
  addUser(workspace, OWNER, { email: `${role}@example.com`, role, attributes }, 'hash');
const events = async (query = {}, within = workspace) =>
  (await searchEvents(within, query)).entries;
const latest = async () => (await events())[0];
const ask = async (actor, input, options = {}) =>
  answer(workspace, { dataset: await openDataset(workspace, actor, 'orders'), input, ...options });

let admin, analyst, viewer;
beforeAll(async () => {
  [admin, analyst] = [user('admin'), user('analyst')];
  viewer = user('viewer', { region: 'Northmark' });
  await addFiles(workspace, { 'orders.csv': ORDERS }, admin);
  await savePolicy(workspace, admin, 'orders', { roles: { viewer: GRANT } });
});
afterEach(() => vi.useRealTimers());

describe('reads', () => {
  test('an answer is recorded with who asked, its SQL and its number of rows', async () => {
    const { sql } = await ask(viewer, { question: 'total amount by product' });
    expect(await latest()).toMatchObject({
      email: 'viewer@example.com',
      role: 'viewer',
      action: 'query.ask',
      target: 'orders',
      question: 'total amount by product',
      sql,
      status: 'success',
      rows: 1,
    });
  });

  test('no value is recorded, not even one that an error quotes', async () => {
    await ask(admin, { sql: 'SELECT * FROM orders' });
    await sampleRows(workspace, admin, 'orders', 'orders');
    const { message } = await ask(admin, { sql: 'SELECT CAST(product AS INTEGER) FROM orders' });
    expect(message).toContain('Anvil');
    const recorded = (await events()).slice(0, 3);
    expect(recorded.map(({ action, rows }) => [action, rows])).toEqual([
      ['query.sql', null],
      ['query.sample', 2],
      ['query.sql', 2],
    ]);
    expect(JSON.stringify(recorded)).not.toMatch(/Anvil|Quince|138001/);
  });

  test('refusals are found, with one that a model went on to repair', async () => {
    await ask(viewer, { sql: 'SELECT 1' });
    await expect(ask(analyst, { sql: 'SELECT 1' })).rejects.toThrow('no dataset');
    model.script('```sql\nSELECT * FROM salaries\n```', '```sql\nSELECT 1\n```');
    await ask(viewer, { question: 'pay' }, { generator: 'model' });
    expect(await events({ only: 'refusals' })).toMatchObject([
      { sql: 'SELECT 1', status: 'success', details: { attempts: ['SELECT * FROM salaries'] } },
      { action: 'dataset.refuse', email: 'analyst@example.com', target: 'orders' },
      { status: 'denied', details: { refusals: [expect.stringContaining('Only analysts')] } },
    ]);
  });

  test('a run that a bug ends is recorded too', async () => {
    const onEvent = ({ stage }) => stage === 'present' && JSON.parse('{');
    await expect(ask(admin, { sql: 'SELECT 7' }, { onEvent })).rejects.toThrow(SyntaxError);
    expect(await latest()).toMatchObject({ sql: 'SELECT 7', status: 'execution_error' });
  });

  test('viewing as a user gives their rows, under the admin’s name', async () => {
    const { sample } = await viewAsUser(workspace, admin, 'orders', { user: viewer.id });
    expect(sample).toMatchObject({
      masked: ['phone'],
      rows: [['Northmark', 'Anvil', 100, expect.toBeOneOf(['***', null])]],
    });
    const asked = await askAsUser(workspace, admin, 'orders', {
      user: viewer.id,
      question: 'total amount',
    });
    expect(asked.rows).toEqual([[100]]);
    const event = { action: 'policy.view_as', email: admin.email, details: { as: viewer.email } };
    expect((await events()).slice(0, 2)).toMatchObject([event, event]);
    await expect(viewAsUser(workspace, admin, 'orders', { user: analyst.id })).rejects.toThrow(
      'not granted',
    );
  });
});

test('a dataset’s changes outlive it', async () => {
  const { id } = await addFiles(workspace, { 'stock.csv': 'n\n1\n' }, analyst);
  await savePolicy(workspace, analyst, id, { roles: { viewer: { tables: 'all' } } });
  updateDataset(workspace, analyst, id, { name: 'old stock' });
  await deleteDataset(workspace, admin, id);
  expect((await events({ text: 'STOCK' })).map(({ action, details }) => [action, details])).toEqual(
    [
      ['dataset.delete', {}],
      ['dataset.change', { name: 'old stock' }],
      ['policy.change', { 'roles.viewer': { from: null, to: { tables: 'all' } } }],
      ['dataset.add', { files: ['stock.csv'] }],
    ],
  );
});

test.each([
  "UPDATE audit_events SET email = 'someone'",
  'DELETE FROM audit_events',
  "REPLACE INTO audit_events (id, at, action, details) VALUES (1, 0, 'sign_in', '{}')",
])('the store refuses %s', (statement) => {
  expect(() => workspace.store.$client.exec(statement)).toThrow('append-only');
});

describe('a long log', () => {
  const long = testWorkspace();
  const COUNT = 12_000;
  beforeAll(() => {
    long.store.transaction(() => {
      for (let n = 1; n <= COUNT; n++) {
        const question = n % 100 === 0 ? `=100% of ${n}` : `1000 of ${n}`;
        recordEvent(long, OWNER, { action: 'query.ask', question });
      }
    });
  }, 60_000);

  test('pages hold each match once, and a search takes % as text', async () => {
    const ids = [];
    for (let before = COUNT + 1; before; ) {
      const { entries, next } = await searchEvents(long, { text: '100%', before });
      ids.push(...entries.map(({ id }) => id));
      before = next;
    }
    expect(ids).toEqual(Array.from({ length: COUNT / 100 }, (_, index) => COUNT - index * 100));
  });

  test('the export is whole, comes in pieces, keeps formulas as text, and records itself', async () => {
    const pieces = [];
    for await (const piece of exportEvents(long, OWNER, {})) pieces.push(piece);
    const [own, ...rows] = parse(pieces.join(''), { bom: true, columns: true });
    expect(pieces.length).toBeGreaterThan(10);
    expect(own.action).toBe('audit.export');
    expect(new Set(rows.map(({ id }) => id)).size).toBe(COUNT);
    expect(rows[0].question).toBe(`'=100% of ${COUNT}`);
  });
});

describe('retention', () => {
  const kept = testWorkspace();
  const left = async (query) =>
    (await events(query, kept)).map(({ target, action }) => target ?? action);

  test('applies on saving and as time passes, and each purge is recorded', async () => {
    vi.useFakeTimers({ toFake: ['Date', 'setInterval'] });
    for (const day of ['01', '10', '20']) {
      vi.setSystemTime(`2026-03-${day}T12:00Z`);
      recordEvent(kept, OWNER, { action: 'dataset.add', target: day });
    }
    enforceRetention(kept);
    expect(await left({ from: '2026-03-02T00:00Z', until: '2026-03-20T12:00Z' })).toEqual(['10']);

    setRetention(kept, OWNER, { days: 10 });
    expect(await left({})).toEqual(['audit.purge', 'audit.retention', '20', '10']);
    expect(() => kept.store.$client.exec("DELETE FROM audit_events WHERE target = '10'")).toThrow();

    vi.advanceTimersByTime(24 * 3_600_000);
    expect(await left({})).toEqual(['audit.purge', 'audit.purge', 'audit.retention', '20']);
    expect((await events({}, kept))[0]).toMatchObject({
      role: null,
      details: { removed: 1, before: '2026-03-11T00:00:00.000Z' },
    });
  });
});
