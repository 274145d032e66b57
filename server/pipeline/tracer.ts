import type { Language } from '@/lib/language';
import { isProblem } from '@/lib/problem';
import type { Stage, StageDetail, TraceEvent } from '@/lib/trace';

const tenths = (ms: number) => Math.round(ms * 10) / 10;

/** Times the stages of one answer, and tells a listener of each as it ends. */
export class Tracer {
  readonly events: TraceEvent[] = [];
  readonly #start = performance.now();

  constructor(
    private readonly language: Language,
    private readonly onEvent?: (event: TraceEvent) => void,
  ) {}

  get elapsedMs(): number {
    return tenths(performance.now() - this.#start);
  }

  async stage<S extends Stage, Result>(
    stage: S,
    work: () => Result | Promise<Result>,
    describe: (result: Result) => StageDetail<S>,
  ): Promise<Result> {
    const at_ms = this.elapsedMs;
    const record = (outcome: { detail?: object; error?: string }) => {
      const event = { stage, at_ms, elapsed_ms: tenths(this.elapsedMs - at_ms), ...outcome };
      this.events.push(event as TraceEvent);
      this.onEvent?.(event as TraceEvent);
    };
    try {
      const result = await work();
      record({ detail: describe(result) });
      return result;
    } catch (error) {
      if (isProblem(error)) record({ error: error.in(this.language) });
      throw error;
    }
  }
}
