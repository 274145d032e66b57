import { Store } from '@/components/ui/store';
import type { Answer } from '@/lib/answer';
import type { Cell, CellResult, CellRun, RunnableCell } from '@/lib/notebook/document';
import type { TraceEvent } from '@/lib/trace';

export interface RunState {
  result?: CellResult;
  /** The stages so far of a run that is under way. */
  progress?: TraceEvent[];
  /** Why the last run brought no answer at all. */
  failure?: unknown;
}

type Execute = (
  run: CellRun,
  signal: AbortSignal,
  onStage: (event: TraceEvent) => void,
) => Promise<Answer>;

const byCell = (results: CellResult[]) =>
  Object.fromEntries(results.map((result) => [result.cell.id, { result }]));

/** The results of a notebook's cells, by cell id. A new run of a cell cancels the one before. */
export class CellRuns extends Store<Record<string, RunState | undefined>> {
  readonly #running = new Map<string, AbortController>();

  constructor(
    results: CellResult[],
    private readonly execute: Execute,
  ) {
    super(byCell(results));
  }

  async run(cell: RunnableCell, cells: Cell[]): Promise<void> {
    const { id } = cell;
    this.stop(id);
    const controller = new AbortController();
    const { signal } = controller;
    const report = (changes: RunState) => {
      if (!signal.aborted) this.update({ [id]: { result: this.state[id]?.result, ...changes } });
    };
    this.#running.set(id, controller);
    report({ progress: [] });
    try {
      const run = { cell, follows: this.#questionAbove(id, cells) };
      const answer = await this.execute(run, signal, (event) =>
        report({ progress: [...(this.state[id]?.progress ?? []), event] }),
      );
      report({ result: { cell, answer } });
    } catch (failure) {
      report({ failure });
    }
  }

  stop(id: string): void {
    this.#running.get(id)?.abort();
    this.update({ [id]: { result: this.state[id]?.result } });
  }

  /** Takes in stored results, but not for a cell that has run here since they were asked for. */
  receive(results: CellResult[], whenAsked: CellRuns['state']): void {
    const changed = results.filter(
      ({ cell: { id }, answer }) =>
        this.#isUntouched(id, whenAsked) &&
        this.state[id]?.result?.answer.trace_id !== answer.trace_id,
    );
    this.update(byCell(changed));
  }

  /** Drops these cells' results at once, and runs them from the top, so that follow-ups hold. */
  async recompute(due: RunnableCell[], cells: Cell[], whenAsked = this.state): Promise<void> {
    const untouched = due.filter(({ id }) => this.#isUntouched(id, whenAsked));
    const byId = new Map(untouched.map((cell) => [cell.id, cell]));
    const queued: RunState = { progress: [] };
    const queue = cells.flatMap(({ id }) => byId.get(id) ?? []);
    this.update(Object.fromEntries(queue.map(({ id }) => [id, queued])));
    for (const cell of queue) if (this.state[cell.id] === queued) await this.run(cell, cells);
  }

  clear(): void {
    for (const running of this.#running.values()) running.abort();
    this.update(Object.fromEntries(Object.keys(this.state).map((id) => [id, undefined])));
  }

  #isUntouched(id: string, whenAsked: CellRuns['state']): boolean {
    return this.state[id] === whenAsked[id] && !this.state[id]?.progress;
  }

  /** A question that got no answer is skipped, since there is nothing in it to follow up. */
  #questionAbove(id: string, cells: Cell[]): string | undefined {
    const position = cells.findIndex((cell) => cell.id === id);
    const isAnswered = (cell: Cell) => this.state[cell.id]?.result?.answer.status === 'success';
    return cells.slice(0, position).findLast((cell) => cell.kind === 'question' && isAnswered(cell))
      ?.id;
  }
}
