/** Counts events by key, in windows of a fixed length that begin at a key's first event. */
export class Throttle {
  /** Oldest window first. */
  readonly #windows = new Map<string, { endsAt: number; events: number }>();

  constructor(private readonly windowMs: number) {}

  /** Seconds until the key is under `limit` again. Zero while it is. */
  wait(key: string, limit: number): number {
    const now = Date.now();
    for (const [expired, { endsAt }] of this.#windows) {
      if (endsAt > now) break;
      this.#windows.delete(expired);
    }
    const window = this.#windows.get(key);
    return window && window.events >= limit ? Math.ceil((window.endsAt - now) / 1_000) : 0;
  }

  count(key: string, events = 1): void {
    const window = this.#windows.get(key) ?? { endsAt: Date.now() + this.windowMs, events: 0 };
    window.events = Math.max(0, window.events + events);
    this.#windows.set(key, window);
  }

  forget(key: string): void {
    this.#windows.delete(key);
  }
}
