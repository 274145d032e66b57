import { useWindowEvent } from '@mantine/hooks';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { readAnswer } from '@/components/api/answer-events';
import { api, request } from '@/components/api/client';
import { notebooksQuery } from '@/components/api/queries';
import {
  labelOf,
  type Notebook,
  type RunnableCell,
  type SavedDocument,
} from '@/lib/notebook/document';
import { putCell } from '@/lib/notebook/edits';
import { CellRuns } from './cell-runs';
import { DocumentSync } from './document-sync';
import { LocalDrafts } from './local-drafts';

/** Browsers refuse to finish a larger request after its page has closed. */
const KEEPALIVE_BYTES = 60_000;

function createSession(notebook: Notebook, onSaved: (saved: SavedDocument) => void) {
  const path = `/notebooks/${notebook.id}`;
  const load = () => api<Notebook>('GET', path);
  async function save(saved: SavedDocument) {
    const keepalive = new Blob([JSON.stringify(saved)]).size < KEEPALIVE_BYTES;
    const reply = await api<{ revision: number }>('PUT', path, saved, { keepalive });
    onSaved(saved);
    return reply;
  }
  const sync = new DocumentSync(notebook, { load, save }, new LocalDrafts(notebook.id));
  const runs = new CellRuns(notebook.results, async (run, signal, onStage) =>
    readAnswer(await request('POST', `${path}/runs`, run, { signal }), onStage),
  );
  return {
    id: notebook.id,
    sync,
    runs,
    /** Writes the cell into the notebook, and runs it. */
    run(cell: RunnableCell) {
      sync.edit(putCell(cell));
      return runs.run(cell, sync.state.document.cells);
    },
    async catchUp() {
      const whenAsked = runs.state;
      const stored = await load().catch(() => undefined);
      if (!stored) return;
      sync.receive(stored);
      runs.receive(stored.results, whenAsked);
      if (sync.state.status === 'refused') await sync.flush();
    },
  };
}

export type NotebookSession = ReturnType<typeof createSession>;

/** One open notebook: its text kept saved, and its cells' runs. */
export function useNotebookSession(notebook: Notebook): NotebookSession {
  const queryClient = useQueryClient();
  const [session] = useState(() =>
    createSession(notebook, ({ document }) => {
      const changes = { label: labelOf(document), updatedAt: new Date().toISOString() };
      queryClient.setQueryData(notebooksQuery.queryKey, (notebooks) =>
        notebooks?.map((listed) =>
          listed.id === notebook.id ? { ...listed, ...changes } : listed,
        ),
      );
    }),
  );
  const { sync } = session;

  useEffect(() => {
    sync.open();
    return () => sync.close();
  }, [sync]);
  useWindowEvent('focus', session.catchUp);
  useWindowEvent('blur', () => void sync.flush());
  useWindowEvent('pagehide', () => void sync.flush());
  useWindowEvent('beforeunload', (event) => {
    if (sync.atRisk) event.preventDefault();
  });
  return session;
}
