import { statSync } from 'node:fs';
import { messageOf } from '@/lib/problem';
import type { DatabaseFile } from './file-engine';
import { engineProblem } from './problems';

const IDLE_MS = 120_000;
const MAX_OPEN = 8;
/** Each open database keeps a cache, and together they must leave room for the job at hand. */
const CROWDED_BYTES = 768 * 2 ** 20;

/** A worker's open databases. It runs one job at a time, so none is closed while in use. */
export class OpenFiles<Handle> {
  readonly #handles = new Map<string, Handle>();
  #idleTimer?: NodeJS.Timeout;

  constructor(
    private readonly open: (file: DatabaseFile) => Handle | Promise<Handle>,
    private readonly close: (handle: Handle) => void,
  ) {}

  async use<Result>(
    file: DatabaseFile,
    work: (handle: Handle) => Result | Promise<Result>,
  ): Promise<Result> {
    clearTimeout(this.#idleTimer);
    try {
      return await work(await this.#handleFor(file));
    } finally {
      this.#idleTimer = setTimeout(() => this.#keepNewest(0), IDLE_MS);
    }
  }

  async #handleFor(file: DatabaseFile): Promise<Handle> {
    try {
      const { ino, mtimeMs } = statSync(file.path);
      const key = JSON.stringify([ino, mtimeMs, file.path, file.timeZone]);
      const handle = this.#handles.get(key) ?? (await this.open(file));
      this.#handles.delete(key);
      this.#handles.set(key, handle);
      this.#keepNewest(process.memoryUsage.rss() > CROWDED_BYTES ? 1 : MAX_OPEN);
      return handle;
    } catch (error) {
      // Paths on the server are not for users to see.
      const reason = messageOf(error).replaceAll(file.path, 'database');
      throw engineProblem('database_unreadable', { reason });
    }
  }

  #keepNewest(count: number): void {
    for (const [key, handle] of this.#handles) {
      if (this.#handles.size <= count) return;
      this.#handles.delete(key);
      this.close(handle);
    }
  }
}
