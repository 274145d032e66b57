import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { Placement } from '@/lib/api';
import type { DatasetSummary } from '@/lib/dataset';
import { datasetsQuery } from '../api/queries';
import { ImportDialog } from './import-dialog';
import { ImportFlow } from './import-flow';

interface Options {
  /** The dataset that the files change. Without one, they make a new dataset. */
  datasetId?: string;
  onImported?: (dataset: DatasetSummary) => Promise<unknown>;
}

/** Gives a way to start an import, and the dialog that follows it, for the caller to render. */
export function useImport({ datasetId, onImported }: Options) {
  const queryClient = useQueryClient();
  const [flow, setFlow] = useState<ImportFlow>();
  const close = () => setFlow(undefined);

  async function finish(dataset: DatasetSummary) {
    await queryClient.invalidateQueries(datasetsQuery);
    await onImported?.(dataset);
    close();
  }

  function start(files: File[], placement?: Placement) {
    if (files.length === 0) return;
    const started = new ImportFlow(finish, datasetId);
    setFlow(started);
    void started.start(files, placement);
  }

  return { start, dialog: flow && <ImportDialog flow={flow} onClose={close} /> };
}
