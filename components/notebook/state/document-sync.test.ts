import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '@/components/api/client';
import { putCell } from '@/lib/notebook/edits';
import { DocumentSync } from './document-sync';

const write = (id, text) => putCell({ id, kind: 'markdown', text });
const refusal = (status) => new ApiError(status, { error: { code: '', message: 'Refused' } });

function fakeServer() {
  const server = {
    stored: { revision: 1, document: { title: '', cells: [] } },
    losesReplies: false,
    texts: () => server.stored.document.cells.map(({ text }) => text),
    load: async () => server.stored,
    save: vi.fn(async ({ document, revision }) => {
      if (revision !== server.stored.revision) throw refusal(409);
      server.stored = { document, revision: revision + 1 };
      if (server.losesReplies) throw new TypeError('Failed to fetch');
      return server.stored;
    }),
  };
  return server;
}

function openTab(server, hasRoom = true) {
  const sync = new DocumentSync(server.stored, server, {
    keep: () => hasRoom,
    clear() {},
    adopt: () => [],
  });
  sync.open();
  return sync;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a burst of typing is one save', async () => {
  const server = fakeServer();
  const tab = openTab(server);
  for (const text of ['a', 'ab', 'abc']) tab.edit(write('x', text));
  expect(tab.state.status).toBe('saving');
  await vi.runAllTimersAsync();
  expect([server.texts(), server.save.mock.calls.length, tab.state.status]).toEqual([
    ['abc'],
    1,
    'saved',
  ]);
});

test('two tabs that edit different cells both get their way', async () => {
  const server = fakeServer();
  const tabs = [openTab(server), openTab(server)];
  tabs[0].edit(write('x', 'one'));
  tabs[1].edit(write('y', 'two'));
  await vi.runAllTimersAsync();
  expect(server.texts().sort()).toEqual(['one', 'two']);
  expect(tabs.map(({ state }) => state.clashed)).toEqual([false, false]);
});

test('a save whose reply was lost is not taken for another tab’s', async () => {
  const server = fakeServer();
  const tab = openTab(server);
  server.losesReplies = true;
  tab.edit(write('x', 'a'));
  await tab.flush();
  expect(tab.state.status).toBe('offline');
  server.losesReplies = false;
  tab.edit(write('x', 'ab'));
  await vi.runAllTimersAsync();
  expect([server.texts(), tab.state.clashed]).toEqual([['ab'], false]);
});

test('a refused save is shown, and is at risk if the browser has no room either', async () => {
  const server = fakeServer();
  server.save.mockRejectedValue(refusal(413));
  const tab = openTab(server, false);
  tab.edit(write('x', 'huge'));
  await vi.runAllTimersAsync();
  expect([tab.state.status, tab.atRisk, server.save.mock.calls.length]).toEqual([
    'refused',
    true,
    1,
  ]);
});
