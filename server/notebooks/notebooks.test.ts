import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { signedInUser } from '@/server/testing/accounts';
import { addFiles, testWorkspace } from '@/server/testing/workspace';
import { createNotebook, readNotebook, saveNotebook } from './notebooks';
import { prepareCellRun } from './run-cell';

const workspace = testWorkspace();
const cell = (text) => ({ id: 'a', kind: 'sql', text });
let user;
beforeAll(async () => {
  user = (await signedInUser(workspace, 'admin')).account;
  await addFiles(workspace, { 'sales.csv': 'amount\n1\n' }, user);
});
afterEach(() => vi.useRealTimers());

function newNotebook() {
  const { id } = createNotebook(workspace, user, 'sales');
  return {
    save: (revision, cells) =>
      saveNotebook(workspace, user, id, { revision, document: { title: '', cells } }),
    read: () => readNotebook(workspace, user, id),
    rows: () => readNotebook(workspace, user, id).results.map(({ answer }) => answer.rows),
    async begin(sql) {
      const run = await prepareCellRun(workspace, user, id, { cell: cell(sql) }, 'en');
      return (signal = new AbortController().signal) => run({ signal });
    },
  };
}

test('a save that builds on an old revision is refused', () => {
  const notebook = newNotebook();
  notebook.save(1, [cell('first')]);
  expect(() => notebook.save(1, [cell('second')])).toThrow('changed elsewhere');
  expect(notebook.read()).toMatchObject({ revision: 2, document: { cells: [cell('first')] } });
});

test('neither a late result nor a cancelled one replaces what is stored', async () => {
  const notebook = newNotebook();
  const [older, newer] = [await notebook.begin('SELECT 1'), await notebook.begin('SELECT 2')];
  await newer();
  await older();
  await (await notebook.begin('SELECT 3'))(AbortSignal.abort());
  expect(notebook.rows()).toEqual([[[2]]]);
});

test('a deleted cell’s result returns with it, but is not kept for ever', async () => {
  const notebook = newNotebook();
  await (await notebook.begin('SELECT 1'))();
  notebook.save(1, []);
  expect(notebook.rows()).toEqual([]);
  notebook.save(2, [cell('SELECT 1')]);
  expect(notebook.rows()).toEqual([[[1]]]);

  notebook.save(3, []);
  vi.setSystemTime(Date.now() + 2 * 3_600_000);
  notebook.save(4, []);
  notebook.save(5, [cell('SELECT 1')]);
  expect(notebook.rows()).toEqual([]);
});
