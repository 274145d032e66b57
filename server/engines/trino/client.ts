import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Connection } from '@/lib/connection';
import { type Causes, codeOf, explainFailure } from '@/server/engines/connection-problems';
import { CONNECT_TIMEOUT_MS, STOP_TIMEOUT_MS, tlsOptions } from '@/server/engines/driver';
import { defaultSchemaOf } from './describe';

const pageSchema = z.object({
  id: z.string(),
  nextUri: z.url().optional(),
  columns: z.array(z.object({ name: z.string(), type: z.string() })).optional(),
  data: z.array(z.custom<unknown[]>(Array.isArray)).nullish(),
  error: z.object({ message: z.string().nullish(), errorName: z.string() }).optional(),
});
type Page = z.infer<typeof pageSchema>;

const CAUSES: Causes = [
  [/^: HTTP 40[13].*(insecure|over HTTP is not enabled)/is, 'tls_required'],
  [/^: HTTP 401/, 'login_refused'],
  [/wrong version number|packet length too long/, 'tls_not_offered'],
  [/^(ECONNRESET|EPIPE):/, 'connection_lost'],
];

/** The protocol asks clients to try these again. */
const BUSY_STATUSES = [429, 502, 503, 504];
const RETRY_MS = 100;
const MAX_ATTEMPTS = 20;

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][\d.eE+-]*/g;

/** Trino sends a bigint as a JSON number, which `JSON.parse` would round. Long ones become text. */
function parsePage(json: string): Page {
  const quoteLong = (token: string) => (/^-?\d{16,}$/.test(token) ? `"${token}"` : token);
  try {
    return pageSchema.parse(JSON.parse(json.replace(STRING_OR_NUMBER, quoteLong)));
  } catch {
    throw new Error('the reply is not from a Trino server');
  }
}

/** Trino's client protocol: post a statement, then follow `nextUri` until there is none. */
export class TrinoClient {
  readonly #agent: http.Agent;
  readonly #headers: http.OutgoingHttpHeaders;

  constructor(
    private readonly connection: Connection,
    timeZone: string,
  ) {
    const { user, password, database } = connection;
    const tls = tlsOptions(connection);
    const schema = defaultSchemaOf(connection);
    this.#agent = new (tls ? https : http).Agent({ keepAlive: true, ...tls });
    this.#headers = {
      'Content-Type': 'text/plain; charset=utf-8',
      'X-Trino-User': user,
      'X-Trino-Source': 'askbook',
      'X-Trino-Catalog': database,
      'X-Trino-Time-Zone': timeZone,
      // Without it, times are rounded to milliseconds.
      'X-Trino-Client-Capabilities': 'PARAMETRIC_DATETIME',
      ...(schema && { 'X-Trino-Schema': schema }),
      ...(password && {
        Authorization: `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`,
      }),
    };
  }

  /** A query that is left before its last page, for whatever reason, is cancelled. */
  async *pages(sql: string, signal: AbortSignal): AsyncGenerator<Page> {
    let next: string | undefined;
    try {
      do {
        const page = parsePage(
          await (next
            ? this.#send('GET', next, signal)
            : this.#send('POST', '/v1/statement', signal, sql)),
        );
        // Only the path is taken, so that credentials go to no other server than the one named.
        const uri = page.nextUri === undefined ? undefined : new URL(page.nextUri);
        next = uri && uri.pathname + uri.search;
        yield page;
      } while (next);
    } catch (error) {
      throw explainFailure(error, this.connection, CAUSES);
    } finally {
      if (next)
        await this.#send('DELETE', next, AbortSignal.timeout(STOP_TIMEOUT_MS)).catch(() => {});
    }
  }

  /** Queries under way keep their sockets. */
  close(): void {
    for (const socket of Object.values(this.#agent.freeSockets).flat()) socket?.destroy();
  }

  async #send(method: string, path: string, signal: AbortSignal, body?: string): Promise<string> {
    const { host, port, tls } = this.connection;
    for (let attempt = 1; ; attempt++) {
      const options = { host, port, method, path, signal, agent: this.#agent };
      const request = (tls === 'off' ? http : https).request({
        ...options,
        headers: this.#headers,
        // Trino answers every request within a second or so, however long the query takes.
        timeout: CONNECT_TIMEOUT_MS,
      });
      request.on('timeout', () =>
        request.destroy(Object.assign(new Error('timed out'), { code: 'ETIMEDOUT' })),
      );
      // An error after the response has begun also ends the reading of its body.
      request.on('error', () => {});
      try {
        const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
        const { statusCode = 0 } = response;
        const reply = await text(response);
        if (statusCode < 300) return reply;
        if (!BUSY_STATUSES.includes(statusCode) || attempt >= MAX_ATTEMPTS) {
          throw new Error(`HTTP ${statusCode} ${/^[^<\n]{0,200}/.exec(reply)?.[0]}`);
        }
        await sleep(RETRY_MS, undefined, { signal });
      } catch (error) {
        // A kept socket may have died unnoticed, as in a restart.
        if (!request.reusedSocket || codeOf(error) !== 'ECONNRESET') throw error;
      }
    }
  }
}
