import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { parseConnectionUrl } from '@/server/engines/connection-url';
import { openServerEngine } from '@/server/engines/server-engine';
import { describeEngines, loadDatabase, ungoverned } from '@/server/engines/testing/databases';
import { listen } from '@/server/engines/testing/relay';
import { testServer } from '@/server/engines/testing/servers';

async function open(connection, timeZone = 'UTC') {
  const engine = await openServerEngine(connection, { timeZone });
  onTestFinished(() => engine.close());
  return engine;
}

describeEngines('the driver', () => {
  it('describes comments', async () => {
    const statements = [
      "CREATE TABLE sales (price double COMMENT 'After discount') COMMENT '销售'",
    ];
    const database = await loadDatabase('trino', {}, { statements });
    onTestFinished(database.close);
    expect(await database.engine.describe()).toMatchObject([
      { description: '销售', columns: [{ description: 'After discount' }] },
    ]);
  });

  it('names tables outside the first schema in full', async () => {
    const engine = await open({
      ...testServer('trino'),
      database: 'tpch',
      schemas: ['tiny', 'sf1'],
    });
    const regions = (await engine.describe()).filter(({ name }) => name.endsWith('region'));
    expect(regions.map(({ path }) => path)).toEqual([['region'], ['sf1', 'region']]);
  });

  it('shows an instant of any zone in the dataset’s', async () => {
    const engine = await open(testServer('trino'), 'America/New_York');
    const sql =
      "SELECT TIMESTAMP '2026-07-01 09:00:00.123456 Asia/Tokyo', TIMESTAMP '2026-01-01 09:00:00 +05:30'";
    expect((await engine.run(ungoverned(sql))).rows).toEqual([
      ['2026-06-30T20:00:00.123456', '2025-12-31T22:30:00'],
    ]);
  });
}, ['trino']);

/** Answers each request with the next of `replies`: a status, or a page. */
async function scripted(replies) {
  const requests = [];
  const { port, close } = await listen(
    createServer((request, response) => {
      requests.push(`${request.method} ${request.url}`);
      const reply = replies.shift() ?? 204;
      if (typeof reply === 'number') response.writeHead(reply, { location: '/elsewhere' }).end();
      else response.end(JSON.stringify({ id: 'q', ...reply }));
    }),
  );
  onTestFinished(close);
  const engine = await open(parseConnectionUrl(`trino://ann:s3cret@127.0.0.1:${port}/hive`));
  return { port, requests, run: (limits?) => engine.run(ungoverned('SELECT 1', limits)) };
}

const PAGE = { columns: [{ name: 'n', type: 'bigint' }], data: [[1], [2]] };

it('sends nothing to another origin that a page names', async () => {
  const other = await scripted([]);
  const { run, requests } = await scripted([
    { nextUri: `http://127.0.0.1:${other.port}//next` },
    PAGE,
  ]);
  expect((await run()).rows).toEqual([[1], [2]]);
  expect([requests, other.requests]).toEqual([['POST /v1/statement', 'GET //next'], []]);
});

it('follows no redirect', async () => {
  const { run, requests } = await scripted([307]);
  await expect(run()).rejects.toThrow(/HTTP 307/);
  expect(requests).toHaveLength(1);
});

it('tries again when the server is busy', async () => {
  const { run } = await scripted([503, 502, PAGE]);
  expect((await run()).rows).toEqual([[1], [2]]);
});

it('cancels a query that it leaves at the row limit', async () => {
  const { run, requests } = await scripted([{ ...PAGE, nextUri: 'http://127.0.0.1/next' }]);
  expect(await run({ maxRows: 1 })).toMatchObject({ rows: [[1]], truncated: true });
  expect(requests.at(-1)).toBe('DELETE /next');
});

it('fails when the server forgets a query after its first rows', async () => {
  const { run } = await scripted([{ ...PAGE, nextUri: 'http://127.0.0.1/next' }, 404]);
  await expect(run()).rejects.toThrow(/HTTP 404/);
});
