import { constants } from 'node:os';
import { readSettings } from '@/server/settings';
import { WorkerPool } from '@/server/workers/pool';
import type { Workspace } from '@/server/workspace';

type Action<Args extends unknown[]> = (workspace: Workspace, ...args: Args) => Promise<void> | void;

export function onInterrupt(stop: (signal: NodeJS.Signals) => void): void {
  process.once('SIGINT', stop).once('SIGTERM', stop).once('SIGHUP', stop);
}

/** Runs a command in a workspace that is closed afterwards, on an interrupt too. */
export function inWorkspace<Args extends unknown[]>(load: () => Promise<Action<Args>>) {
  return async (...args: Args): Promise<void> => {
    const settings = readSettings();
    // The worker starts up on another core while this process loads the rest of its code.
    const workers = new WorkerPool();
    workers.warm();
    const workspace = new (await import('@/server/workspace')).Workspace(settings, workers);
    onInterrupt((signal) => {
      void workspace.close().then(() => process.exit(128 + constants.signals[signal]));
    });
    try {
      await (await load())(workspace, ...args);
    } finally {
      await workspace.close();
    }
  };
}
