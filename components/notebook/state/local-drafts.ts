import { z } from 'zod';
import { documentSchema, randomId } from '@/lib/notebook/document';

const draftSchema = z.object({
  /** The stored version that the edits were made to. */
  base: documentSchema,
  /** A version that was sent, and may or may not have arrived. */
  sent: documentSchema.optional(),
  document: documentSchema,
});
export type LocalDraft = z.infer<typeof draftSchema>;

/** Keeps unsaved edits in the browser. Each tab has its own key, so none overwrites another's. */
export class LocalDrafts {
  readonly #prefix: string;
  readonly #key: string;

  constructor(
    notebookId: string,
    private readonly storage: Storage = localStorage,
  ) {
    this.#prefix = `askbook.draft.${notebookId}.`;
    this.#key = this.#prefix + randomId();
  }

  /** Says whether there was room. */
  keep(draft: LocalDraft): boolean {
    try {
      this.storage.setItem(this.#key, JSON.stringify(draft));
      return true;
    } catch {
      return false;
    }
  }

  clear(): void {
    this.storage.removeItem(this.#key);
  }

  /** Takes over what earlier visits left unsaved. */
  adopt(): LocalDraft[] {
    const keys = Object.keys(this.storage).filter((key) => key.startsWith(this.#prefix));
    return keys.flatMap((key) => {
      const draft = draftSchema.safeParse(JSON.parse(this.storage.getItem(key) ?? 'null'));
      this.storage.removeItem(key);
      return draft.data ?? [];
    });
  }
}
