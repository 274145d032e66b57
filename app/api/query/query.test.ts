import { expect, test } from 'vitest';
import { signedIn } from '@/app/testing/people';
import { addFiles, testWorkspace } from '@/server/testing/workspace';

const workspace = testWorkspace();
const user = await signedIn(workspace, 'analyst');
await addFiles(workspace, { 'sales.csv': 'amount\n1\n2\n' }, user.account);

test.each([
  ['{', 400, 'not_json'],
  [{ dataset: 'sales' }, 400, 'invalid_request'],
  [{ dataset: 'sales', question: ' ' }, 400, 'invalid_request'],
  [{ dataset: 'sales', sql: 'x'.repeat(300_000) }, 413, 'body_too_large'],
])('a malformed request (%#) is refused in the caller’s language', async (body, status, code) => {
  const headers = { 'accept-language': 'fr, en;q=0.5, zh-CN;q=0.8' };
  const response = await user.send('POST', '/api/query', body, headers);
  expect(response.status).toBe(status);
  expect(response.json).toEqual({ error: { code, message: expect.stringMatching(/^请求/) } });
});

test('a refused query is still an answer', async () => {
  const answer = await user.ok('POST', '/api/query', { dataset: 'sales', sql: 'DROP TABLE sales' });
  expect(answer).toMatchObject({ status: expect.not.stringMatching('success'), rows: [] });
});

test('the stream sends each stage, then the result', async () => {
  const body = { dataset: 'sales', question: 'total amount' };
  const stream = await user.ok('POST', '/api/query/stream', body);
  const events = [...stream.matchAll(/event: (\w+)\ndata: (.*)\n\n/g)];
  expect(events.map(([, name]) => name).join(' ')).toMatch(
    /^start (status )+result narrative done$/,
  );
  const answer = JSON.parse(events.at(-3)[2]);
  expect(answer.rows).toEqual([[3]]);
  expect(events.slice(1, -3).map(([, , data]) => JSON.parse(data))).toEqual(answer.trace);
});
