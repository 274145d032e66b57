// What the audit log costs: npx tsx eval/bench/audit.ts [EVENTS]
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { OWNER } from '@/server/actor';
import { setRetention } from '@/server/audit/retention';
import { exportEvents, searchEvents } from '@/server/audit/search';
import { addDemo } from '@/server/datasets/demos';
import { openDataset } from '@/server/datasets/open';
import type { OpenDataset } from '@/server/datasets/running-source';
import { answer } from '@/server/pipeline/answer';
import { readSettings } from '@/server/settings';
import { Workspace } from '@/server/workspace';
import { elapsedMs, sideBySide } from './measure';

const ANSWERS = 200;
const events = Number(process.argv[2] ?? 1_000_000);

const home = mkdtempSync(join(tmpdir(), 'askbook-bench-'));
const workspace = new Workspace(readSettings({ ASKBOOK_HOME: home }));
workspace.temporaryFolders.push(home);

const msPerAnswer = (dataset: OpenDataset) => async () => {
  const total = await elapsedMs(async () => {
    for (let n = 0; n < ANSWERS; n++) {
      await answer(workspace, { dataset, input: { sql: `SELECT ${n}` } });
    }
  });
  return total / ANSWERS;
};

/** Copies the last answer's event, as if it had happened long ago. */
function fillLog(): void {
  const fields = 'role, action, target, details, dataset_id, policy_key, sql, status, rows';
  workspace.store.$client
    .prepare(
      `WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)
       INSERT INTO audit_events (at, ${fields})
       SELECT n, ${fields} FROM copies, (SELECT * FROM audit_events ORDER BY id DESC LIMIT 1)`,
    )
    .run(events);
}

async function timed(work: () => unknown) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const tick = () => new Promise((wake) => setTimeout(wake, 5));
  delay.enable();
  await tick();
  const ms = Math.round(await elapsedMs(work));
  await tick();
  delay.disable();
  return { ms, 'longest pause, ms': Math.round(delay.max / 1e6) };
}

const dataset = await openDataset(workspace, OWNER, (await addDemo(workspace, OWNER, 'shop')).id);
console.table(
  await sideBySide({
    'ms per answer, recorded': msPerAnswer(dataset),
    'ms per answer, not recorded': msPerAnswer({ ...dataset, id: undefined }),
  }),
);

fillLog();
console.log(`With ${events} events:`);
console.table({
  'first page': await timed(() => searchEvents(workspace, {})),
  'search that finds nothing': await timed(() => searchEvents(workspace, { text: 'absent' })),
  export: await timed(async () => {
    for await (const _piece of exportEvents(workspace, OWNER, {}));
  }),
  'purge of them all': await timed(() => setRetention(workspace, OWNER, { days: 1 })),
});
await workspace.close();
