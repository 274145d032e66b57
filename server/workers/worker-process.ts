import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { defineProblems, Problem } from '@/lib/problem';
import { packageRoot } from '@/server/settings';
import { type JobReply, type JobRequest, WORKER_MEMORY_MEGABYTES } from './protocol';

// Bundlers treat an imported `fork` as a request to bundle its script.
const { fork } = process.getBuiltinModule('node:child_process');

const workerProblem = defineProblems({
  worker_died: {
    kind: 'failed',
    en: 'The work was stopped, most likely because it needed more than {megabytes, number} MB of memory.',
    zh: '任务已被终止，很可能是因为所需内存超过了 {megabytes, number} MB。',
  },
});

/** One child process, which runs one job at a time. */
export class WorkerProcess {
  readonly #child: ChildProcess;
  readonly exited: Promise<void>;
  #settle?: (reply: JobReply) => void;
  alive = true;

  constructor() {
    this.#child = fork(join(packageRoot(), 'dist', 'worker.js'), {
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.#child.on('message', (reply: JobReply) => this.#settle?.(reply));
    this.exited = new Promise((resolve) => {
      const onEnd = () => {
        this.alive = false;
        const died = workerProblem('worker_died', { megabytes: WORKER_MEMORY_MEGABYTES });
        this.#settle?.({ problem: died.data });
        resolve();
      };
      this.#child.on('exit', onEnd).on('error', onEnd);
    });
  }

  /** On `signal` the process is killed, and the signal's reason is thrown once it is gone. */
  async run(request: JobRequest, signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    const kill = () => void this.kill();
    signal?.addEventListener('abort', kill);
    const reply = await new Promise<JobReply>((resolve) => {
      this.#settle = resolve;
      this.#child.send(request);
    });
    signal?.removeEventListener('abort', kill);
    signal?.throwIfAborted();
    if ('problem' in reply) throw new Problem(reply.problem);
    if ('bug' in reply) throw new Error(`Job ${request.job} failed: ${reply.bug}`);
    return reply.output;
  }

  kill(): Promise<void> {
    this.alive = false;
    this.#child.kill('SIGKILL');
    return this.exited;
  }
}
