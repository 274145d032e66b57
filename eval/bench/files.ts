// From a file to its first answer, against pandas. Every answer is checked.
// node scripts/bundle.js && PYTHON=python3 npx tsx eval/bench/files.ts [csv] [cli] [xlsx] [scale]
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { createReadStream, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Answer } from '@/lib/answer';
import { OWNER } from '@/server/actor';
import { addDraftFile } from '@/server/datasets/draft-files';
import { commitDraft } from '@/server/datasets/draft-import';
import { createDraft } from '@/server/datasets/drafts';
import { deleteDataset } from '@/server/datasets/manage';
import { openDataset } from '@/server/datasets/open';
import { answer } from '@/server/pipeline/answer';
import { readSettings } from '@/server/settings';
import { Workspace } from '@/server/workspace';
import { type Input, writeCsv, writeWorkbook } from './file-inputs';
import { elapsedMs, PYTHON, sideBySide } from './measure';

const QUESTION = 'total amount by region';
const WORKBOOK_ROWS = 200_000;

/** Prints the milliseconds that the work took, which leaves out starting Python and pandas. */
const PANDAS = `
import sys, time, pandas
path = sys.argv[1]
if path.endswith('.xlsx'): import openpyxl
start = time.perf_counter()
frame = pandas.read_excel(path) if path.endswith('.xlsx') else pandas.read_csv(path)
frame.groupby('region')['amount'].sum()
print((time.perf_counter() - start) * 1000)`;

const folder = mkdtempSync(join(tmpdir(), 'askbook-bench-'));
const home = join(folder, 'home');

const pandas = ({ path }: Input) =>
  Number(execFileSync(PYTHON, ['-c', PANDAS, path], { encoding: 'utf8' }));

function check({ rows, message }: Answer, { totals }: Input): void {
  deepStrictEqual(message ?? Object.fromEntries(rows), totals);
}

/** The clock starts once the upload is on the server's disk, where pandas starts too. */
async function onServer(workspace: Workspace, input: Input): Promise<number> {
  const draft = await createDraft(workspace, OWNER);
  const upload = { name: basename(input.path), body: createReadStream(input.path) };
  await addDraftFile(workspace, OWNER, draft.id, upload);
  let id = '';
  const elapsed = await elapsedMs(async () => {
    ({ id } = await commitDraft(workspace, OWNER, draft.id));
    const dataset = await openDataset(workspace, OWNER, id);
    check(await answer(workspace, { dataset, input: { question: QUESTION } }), input);
  });
  await deleteDataset(workspace, OWNER, id);
  return elapsed;
}

function onCommandLine(input: Input): void {
  const words = ['bin/askbook.js', 'ask', input.path, QUESTION, '--json'];
  const env = { ...process.env, ASKBOOK_HOME: home };
  check(JSON.parse(execFileSync(process.execPath, words, { env, encoding: 'utf8' })), input);
}

/** The most memory that this process's workers have held, together. Only Linux tells. */
function workersPeakMegabytes(): number {
  const read = (path: string) => readFileSync(`/proc/${path}`, 'utf8');
  const children = read(`${process.pid}/task/${process.pid}/children`).match(/\d+/g) ?? [];
  const workers = children.filter((pid) => read(`${pid}/cmdline`).includes('worker'));
  const peakOf = (pid: string) => Number(/VmHWM:\s*(\d+)/.exec(read(`${pid}/status`))?.[1]);
  return workers.reduce((sum, pid) => sum + peakOf(pid) / 1024, 0);
}

function report(what: string, times: { askbook: number; pandas: number }, target: number): void {
  const speed = times.pandas / times.askbook;
  console.log(
    `${what}: askbook ${times.askbook.toFixed(0)} ms, pandas ${times.pandas.toFixed(0)} ms, ` +
      `${speed.toFixed(2)}x as fast (target ${target}x: ${speed >= target ? 'met' : 'missed'})`,
  );
}

const serverAgainstPandas = (workspace: Workspace, input: Input, rounds: number) =>
  sideBySide({ askbook: () => onServer(workspace, input), pandas: () => pandas(input) }, rounds);

const BENCHMARKS: Record<string, (workspace: Workspace, csv: Input) => Promise<void>> = {
  async csv(workspace, csv) {
    report('50 MB CSV, running server', await serverAgainstPandas(workspace, csv, 7), 1.5);
  },
  async cli(_, csv) {
    const times = await sideBySide({
      askbook: () => elapsedMs(() => onCommandLine(csv)),
      pandas: () => elapsedMs(() => pandas(csv)),
    });
    report('50 MB CSV, whole process', times, 1);
  },
  async xlsx(workspace) {
    const input = writeWorkbook(join(folder, 'orders.xlsx'), WORKBOOK_ROWS);
    const times = await serverAgainstPandas(workspace, input, 2);
    report(`Workbook of ${WORKBOOK_ROWS} rows, running server`, times, 2);
  },
  async scale(workspace, csv) {
    const input = writeCsv(join(folder, 'more orders.csv'), 500);
    const { small, large } = await sideBySide(
      { small: () => onServer(workspace, csv), large: () => onServer(workspace, input) },
      3,
    );
    const memory = process.platform === 'linux' ? workersPeakMegabytes().toFixed(0) : 'unknown';
    console.log(
      `500 MB CSV: ${large.toFixed(0)} ms, ${(large / small).toFixed(1)}x the time of 50 MB ` +
        `(target at most 12x); workers' peak memory ${memory} MB (target under 1500)`,
    );
  },
};

try {
  const csv = writeCsv(join(folder, 'orders.csv'), 50);
  const wanted = process.argv.slice(2);
  for (const [name, run] of Object.entries(BENCHMARKS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const workspace = new Workspace(readSettings({ ASKBOOK_HOME: home }));
    await run(workspace, csv).finally(() => workspace.close());
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
