// Whether the gate passes other people's queries unharmed, and finds the tables that they read.
// npx tsx eval/bench/gate-corpus.ts BENCHMARKS_FOLDER
import { isDeepStrictEqual } from 'node:util';
import sqlParser from 'node-sql-parser';
import { messageOf } from '@/lib/problem';
import type { Value } from '@/lib/values';
import { type GateScope, govern } from '@/server/gate/govern';
import type { GovernedQuery } from '@/server/gate/governed-query';
import { WorkerPool } from '@/server/workers/pool';
import { type GoldDatabase, goldDatabases, LIMITS } from './gold-queries';

const TARGET = 0.995;

const tally = { ran: 0, unrestricted: 0, swapped: 0, readByPeer: 0, sameTables: 0 };
const peer = new sqlParser.Parser();

/** A new plan may order ties, and add up floats, in another order. */
const comparable = (rows: Value[][]) =>
  rows
    .map((row) =>
      JSON.stringify(row.map((cell) => (typeof cell === 'number' ? cell.toPrecision(12) : cell))),
    )
    .sort();

/** The peer lists CTEs among the tables, so only the database's own names are kept. */
function peerTables(sql: string, { tables }: GoldDatabase): string[] | undefined {
  try {
    const named = peer
      .tableList(sql, { database: 'sqlite' })
      .map((entry) => entry.split('::')[2]?.toLowerCase());
    return tables
      .map(({ name }) => name)
      .filter((name) => named.includes(name.toLowerCase()))
      .sort();
  } catch {
    return undefined;
  }
}

async function check(sql: string, database: GoldDatabase) {
  const { engine } = database;
  const expected = await engine.run({ sql, ...LIMITS } as GovernedQuery).catch(() => undefined);
  if (!expected) return;
  tally.ran++;
  const count = async (column: keyof typeof tally, holds: Promise<boolean>) => {
    const outcome = await holds.catch(messageOf);
    if (outcome === true) tally[column]++;
    else console.error(`${column}: ${outcome || 'differs'}\n  ${sql}`);
  };
  const rowsIn = async (scope: GateScope) =>
    (await engine.run(await govern(sql, scope, LIMITS))).rows;
  await count(
    'unrestricted',
    rowsIn(database.unrestricted).then((rows) => isDeepStrictEqual(rows, expected.rows)),
  );
  await count(
    'swapped',
    rowsIn(database.swapped).then((rows) =>
      isDeepStrictEqual(comparable(rows), comparable(expected.rows)),
    ),
  );
  const theirs = peerTables(sql, database);
  if (!theirs) return;
  tally.readByPeer++;
  await count(
    'sameTables',
    govern(sql, database.unrestricted, LIMITS).then(({ tables }) =>
      isDeepStrictEqual(tables.toSorted(), theirs),
    ),
  );
}

const workers = new WorkerPool();
for await (const database of goldDatabases(process.argv[2], workers)) {
  for (const sql of database.queries) await check(sql, database);
}
await workers.close();

console.table(tally);
const passed = Math.min(tally.unrestricted, tally.swapped) / tally.ran;
if (!(passed >= TARGET) || tally.sameTables < tally.readByPeer) process.exitCode = 1;
