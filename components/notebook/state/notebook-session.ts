import { useWindowEvent } from '@mantine/hooks';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { readAnswer } from '@/components/api/answer-events';
import { ApiError, api, request } from '@/components/api/client';
import { notebookQuery, notebooksQuery } from '@/components/api/queries';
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
/** What a request gets when access was taken away, or has changed, since the page last looked. */
const ACCESS_STATUSES = [404, 409];

function createSession(
  notebook: Notebook,
  onSaved: (saved: SavedDocument) => void,
  onLoaded: (stored: Notebook) => void,
) {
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
    readAnswer(await post('runs', run, signal), onStage),
  );

  async function catchUp(): Promise<void> {
    const whenAsked = runs.state;
    const stored = await load().catch(() => undefined);
    if (!stored) return;
    onLoaded(stored);
    sync.receive(stored);
    runs.receive(stored.results, whenAsked);
    if (stored.accessLost) runs.clear();
    else void runs.recompute(stored.due, sync.state.document.cells, whenAsked);
    if (sync.state.status === 'refused') await sync.flush();
  }

  function post(action: string, body: unknown, signal?: AbortSignal): Promise<Response> {
    return request('POST', `${path}/${action}`, body, { signal }).catch((error) => {
      // It waits for the failure to be shown, so that the failed cell counts as idle.
      if (error instanceof ApiError && ACCESS_STATUSES.includes(error.status)) setTimeout(catchUp);
      throw error;
    });
  }

  return {
    id: notebook.id,
    sync,
    runs,
    /** Writes the cell into the notebook, and runs it. */
    run(cell: RunnableCell) {
      sync.edit(putCell(cell));
      return runs.run(cell, sync.state.document.cells);
    },
    /** Runs the cells that came with no result that may be shown. */
    start() {
      if (!notebook.accessLost) void runs.recompute(notebook.due, sync.state.document.cells);
    },
    exportCell: (cellId: string) => post('export', { cellId }),
    catchUp,
  };
}

export type NotebookSession = ReturnType<typeof createSession>;

/** One open notebook: its text kept saved, and its cells' runs. */
export function useNotebookSession(notebook: Notebook): NotebookSession {
  const queryClient = useQueryClient();
  const [session] = useState(() =>
    createSession(
      notebook,
      ({ document }) => {
        const changes = { label: labelOf(document), updatedAt: new Date().toISOString() };
        queryClient.setQueryData(notebooksQuery.queryKey, (notebooks) =>
          notebooks?.map((listed) =>
            listed.id === notebook.id ? { ...listed, ...changes } : listed,
          ),
        );
      },
      ({ accessLost }) =>
        queryClient.setQueryData(
          notebookQuery(notebook.id).queryKey,
          (open) => open && { ...open, accessLost },
        ),
    ),
  );
  const { sync } = session;

  useEffect(() => {
    sync.open();
    return () => sync.close();
  }, [sync]);
  useEffect(() => session.start(), [session]);
  useWindowEvent('focus', session.catchUp);
  useWindowEvent('blur', () => void sync.flush());
  useWindowEvent('pagehide', () => void sync.flush());
  useWindowEvent('beforeunload', (event) => {
    if (sync.atRisk) event.preventDefault();
  });
  return session;
}
