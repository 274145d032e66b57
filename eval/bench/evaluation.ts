import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compareResults } from '@/lib/evaluation/compare';
import type { Summary } from '@/lib/evaluation/summary';
import { elapsedMs, sideBySide } from './measure';

// Usage: npx tsx eval/bench/evaluation.ts SUITE...
// Scores each suite's gold, times the planner on the first, and times the comparison alone.
const suites = process.argv.slice(2);
const PLANNER_CASES = 1_000;
const out = mkdtempSync(join(tmpdir(), 'askbook-bench-'));

async function run(suite: string, ...options: string[]) {
  const args = ['bin/askbook.js', 'eval', suite, '--out', out, ...options];
  const ms = await elapsedMs(() => {
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
  });
  const summary: Summary = JSON.parse(readFileSync(join(out, 'summary.json'), 'utf8'));
  const { total, correct, answered } = summary;
  return { suite, total, correct, answered, seconds: Math.round(ms / 100) / 10 };
}

/** The slow way round: rows and columns both come reversed. */
function comparison(height: number, width: number) {
  const columns = Array.from({ length: width }, (_, column) => `c${column}`);
  const rows = Array.from({ length: height }, (_, row) =>
    columns.map((_, column) =>
      column % 2 ? Math.sin(row + column) : `text ${row % (column + 7)}`,
    ),
  );
  const reversed = { columns, rows: rows.map((row) => row.toReversed()).reverse() };
  return () =>
    elapsedMs(() => {
      const { outcome } = compareResults({ columns, rows }, reversed, false);
      if (outcome !== 'correct') throw new Error(outcome);
    });
}

try {
  const gold = [];
  for (const suite of suites) gold.push(await run(suite, '--generator', 'gold'));
  console.log('Gold');
  console.table(gold);
  if (suites[0]) {
    console.log('Planner, start-up included');
    console.table([await run(suites[0], '--generator', 'planner', '--limit', `${PLANNER_CASES}`)]);
  }
  console.log('One comparison, in milliseconds');
  const sizes = {
    '10,000 rows by 10 columns': comparison(10_000, 10),
    '100,000 rows by 10 columns': comparison(100_000, 10),
    '100 rows by 1,000 columns': comparison(100, 1_000),
  };
  console.table(await sideBySide(sizes, 3));
} finally {
  rmSync(out, { recursive: true, force: true });
}
