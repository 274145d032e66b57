import type { Placement } from '@/lib/api';
import type { DraftSummary } from '@/lib/dataset';
import { api, failureOf } from '../api/client';

interface Upload {
  draftId: string;
  file: File;
  placement: Placement;
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

/** The browser streams the file from disk. `fetch` could not report how far it has got. */
export async function uploadFile({ draftId, file, placement, signal, onProgress }: Upload) {
  await api('POST', '/imports/check', { name: file.name, size: file.size }, { signal });
  return new Promise<DraftSummary>((resolve, reject) => {
    signal.throwIfAborted();
    const query = new URLSearchParams({ name: file.name, ...placement });
    const request = new XMLHttpRequest();
    request.open('POST', `/api/imports/${draftId}/files?${query}`);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      if (request.status === 200) resolve(request.response);
      else reject(failureOf(request.status, request.response));
    };
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}
