import type { Placement } from '@/lib/api';
import type { DatasetSummary, DraftPreview, DraftSummary } from '@/lib/dataset';
import type { ImportChoices } from '@/lib/import';
import { api } from '../api/client';
import { Store } from '../ui/store';
import { needsAttention } from './import-notes';
import { uploadFile } from './upload-file';

interface ImportState {
  files: DraftSummary['files'];
  choices: ImportChoices;
  upload?: { name: string; fraction: number };
  activity?: 'uploading' | 'reading' | 'saving';
  /** The last reading that worked. After a failure it no longer matches the files or choices. */
  preview?: DraftPreview;
  failure?: unknown;
}

/** One import, from the first byte to a dataset. It starts from `datasetId`'s files, if given. */
export class ImportFlow extends Store<ImportState> {
  readonly #cancelled = new AbortController();
  #draftId?: string;

  constructor(
    private readonly onDone: (dataset: DatasetSummary) => Promise<unknown>,
    readonly datasetId?: string,
  ) {
    super({ files: [], choices: {} });
  }

  /** New files that were read without doubt or loss need no review. */
  async start(files: File[], placement?: Placement): Promise<void> {
    await this.add(files, placement);
    const { preview, failure } = this.state;
    if (!preview || failure || this.datasetId) return;
    const notes = preview.tables.flatMap((table) => table.notes);
    if (preview.questions.length === 0 && !notes.some(needsAttention)) await this.commit();
  }

  add(files: File[], placement: Placement = {}): Promise<void> {
    return this.#attempt('uploading', async () => {
      const { signal } = this.#cancelled;
      const draftId = this.#draftId ?? (await this.#createDraft());
      for (const file of files) {
        const onProgress = (fraction: number) =>
          this.update({ upload: { name: file.name, fraction } });
        onProgress(0);
        this.update({
          files: (await uploadFile({ draftId, file, placement, signal, onProgress })).files,
        });
      }
      await this.#read();
    });
  }

  remove(name: string): Promise<void> {
    return this.#attempt('reading', async () => {
      const path = `/imports/${this.#draftId}/files?${new URLSearchParams({ name })}`;
      const { files } = await api<DraftSummary>('DELETE', path);
      this.update({ files, preview: undefined });
      if (files.length > 0) await this.#read();
    });
  }

  choose(choices: ImportChoices): Promise<void> {
    this.update({ choices });
    return this.#attempt('reading', () => this.#read());
  }

  commit(): Promise<void> {
    return this.#attempt('saving', async () => {
      const dataset = await api<DatasetSummary>('POST', `/imports/${this.#draftId}/commit`, {});
      this.#draftId = undefined;
      await this.onDone(dataset);
    });
  }

  /** Should the request be lost, the server drops the draft by itself in time. */
  cancel(): void {
    this.#cancelled.abort();
    if (!this.#draftId) return;
    api('DELETE', `/imports/${this.#draftId}`, undefined, { keepalive: true }).catch(() => {});
    this.#draftId = undefined;
  }

  async #createDraft(): Promise<string> {
    const { id, files, choices } = await api<DraftSummary>('POST', '/imports', {
      dataset: this.datasetId,
    });
    this.#draftId = id;
    this.update({ files, choices });
    if (this.#cancelled.signal.aborted) this.cancel();
    return id;
  }

  async #read(): Promise<void> {
    this.update({ activity: 'reading', upload: undefined });
    const [{ choices }, { signal }] = [this.state, this.#cancelled];
    const path = `/imports/${this.#draftId}/preview`;
    this.update({ preview: await api<DraftPreview>('POST', path, { choices }, { signal }) });
  }

  async #attempt(activity: ImportState['activity'], work: () => Promise<void>): Promise<void> {
    this.update({ activity, failure: undefined });
    await work().catch((failure) => this.update({ failure }));
    this.update({ activity: undefined, upload: undefined });
  }
}
