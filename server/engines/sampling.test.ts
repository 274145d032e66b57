import { expect, it, onTestFinished, vi } from 'vitest';
import { GovernedDatabase } from '@/server/catalog/governed-database';
import { sampleTable } from '@/server/catalog/sample';
import { openServerEngine } from './server-engine';
import { describeEngines, loadDatabase } from './testing/databases';
import { NUMBERS } from './testing/runaway';
import { administer, testServer } from './testing/servers';

const ROWS = 200_000;
const LARGE = `CREATE TABLE large AS SELECT a.n * 10000 + b.n * 100 + c.n AS n
  FROM numbers a, numbers b, numbers c WHERE a.n < ${ROWS / 10_000} ORDER BY 1`;

async function sample(engine, name) {
  const run = vi.spyOn(engine, 'run');
  const database = new GovernedDatabase(engine);
  const table = (await database.tables()).find((one) => one.name === name);
  const profile = await sampleTable(database, table);
  return { profile, queries: run.mock.calls.map(([{ sql }]) => sql) };
}

/** Each server's own count of what a query read, as a share of the table. */
const SHARE_READ = {
  async postgres(connection, sql) {
    const [[plan]] = await administer(connection, `EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) ${sql}`);
    const [[pages]] = await administer(connection, "SELECT pg_relation_size('large') / 8192");
    const [{ Plan }] = JSON.parse(plan);
    return (Plan['Shared Hit Blocks'] + Plan['Shared Read Blocks']) / pages;
  },
  async mysql(connection, sql) {
    const counters = await administer(connection, sql, "SHOW SESSION STATUS LIKE 'Handler_read%'");
    return counters.reduce((sum, [, count]) => sum + Number(count), 0) / ROWS;
  },
};

describeEngines('sampling a large table', (dialect) => {
  it('reads a small part of it', async () => {
    const analyse = { postgres: ['ANALYZE large'], mysql: ['ANALYZE TABLE large'] }[dialect] ?? [];
    const database = await loadDatabase(dialect, NUMBERS, { statements: [LARGE, ...analyse] });
    onTestFinished(database.close);
    const { profile, queries } = await sample(database.engine, 'large');
    expect(profile.whole).toBe(false);
    expect(profile.rows).toBeGreaterThan(1_000);
    expect(profile.rows).toBeLessThanOrEqual(5_000);
    expect(queries).toHaveLength(1);
    if (dialect in SHARE_READ) {
      const share = await SHARE_READ[dialect](database.connection, queries[0]);
      expect(share).toBeGreaterThan(0);
      expect(share).toBeLessThan(0.05);
    }
  });

  it.runIf(dialect === 'trino')('finishes on one that would take days to scan', async () => {
    const connection = { ...testServer('trino'), database: 'tpch', schemas: ['sf100000'] };
    const engine = await openServerEngine(connection, { timeZone: 'UTC' });
    onTestFinished(() => engine.close());
    expect((await sample(engine, 'part')).profile.rows).toBe(5_000);
  });
});
