import { authProblem } from './problems';

/** Allows each key a number of attempts per window. */
export class Throttle {
  /** Oldest window first. */
  private readonly windows = new Map<string, { endsAt: number; attempts: number }>();

  constructor(
    private readonly maxAttempts: number,
    private readonly windowMs: number,
  ) {}

  /** Call it before the slow check, so that attempts made at once all count. */
  attempt(key: string): void {
    const now = Date.now();
    for (const [expired, { endsAt }] of this.windows) {
      if (endsAt > now) break;
      this.windows.delete(expired);
    }
    const window = this.windows.get(key) ?? { endsAt: now + this.windowMs, attempts: 0 };
    this.windows.set(key, window);
    if (++window.attempts > this.maxAttempts) {
      throw authProblem('too_many_attempts', { seconds: Math.ceil((window.endsAt - now) / 1_000) });
    }
  }

  forgive(key: string): void {
    this.windows.delete(key);
  }
}
