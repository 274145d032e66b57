import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll } from 'vitest';

/** The reply's text, an HTTP failure, or silence. */
type Reply = string | { status: number; message: string } | { hang: true };

/** An OpenAI-compatible server that says what it is told to. It tests the protocol, not accuracy. */
export async function scriptedModel() {
  const model = {
    url: '',
    replies: [] as Reply[],
    requests: [],
    script(...replies: Reply[]) {
      Object.assign(model, { replies, requests: [] });
    },
  };
  const server = createServer(async (request, response) => {
    model.requests.push({ path: request.url, headers: request.headers, ...(await json(request)) });
    const reply = model.replies.shift() ?? { status: 400, message: 'The script has ended' };
    const send = (status, body) => {
      response.writeHead(status, { 'content-type': 'application/json', 'retry-after': '0' });
      response.end(JSON.stringify(body));
    };
    if (typeof reply === 'string') {
      const choices = [{ index: 0, message: { role: 'assistant', content: reply } }];
      send(200, { choices, usage: { prompt_tokens: 100, completion_tokens: 10 } });
    } else if ('status' in reply) send(reply.status, { error: { message: reply.message } });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  model.url = `http://127.0.0.1:${server.address().port}/v1`;
  afterAll(() => server.close().closeAllConnections());
  return model;
}

/** The address of a server that was there and has stopped. */
export async function deadEndpoint() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return `http://127.0.0.1:${port}/v1`;
}
