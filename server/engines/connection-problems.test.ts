import { readFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'node:net';
import { rootCertificates } from 'node:tls';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { SERVER_DIALECTS } from '@/lib/connection';
import { explainFailure } from './connection-problems';
import { parseConnectionUrl } from './connection-url';
import { openServerEngine } from './server-engine';
import { describeEngines } from './testing/databases';
import { listen } from './testing/relay';
import { createSchema } from './testing/servers';

vi.mock('./driver', async (original) => ({ ...(await original()), CONNECT_TIMEOUT_MS: 4_000 }));

async function attempt(connection) {
  const engine = await openServerEngine(connection, { timeZone: 'UTC' });
  try {
    await engine.describe();
    return 'connected';
  } catch (error) {
    for (const language of ['en', 'zh'])
      expect(error.in(language)).not.toContain(connection.password);
    return error.code;
  } finally {
    await engine.close();
  }
}

describeEngines(
  'connecting',
  (dialect) => {
    let schema;
    let ca;
    const attemptWith = (changes) => attempt({ ...schema.connection, ...changes });
    beforeAll(async () => {
      schema = await createSchema(dialect);
      ca = readFileSync(process.env.ASKBOOK_TEST_CA_FILE, 'utf8');
    });
    afterAll(() => schema.drop());

    it('names a wrong password, user, database and schema', async () => {
      expect(await attemptWith({ password: 'not-the-one' })).toBe('login_refused');
      expect(await attemptWith({ user: 'stranger' })).toBe('login_refused');
      expect(await attemptWith({ database: 'absent' })).toBe('database_not_found');
      expect(await attemptWith({ schemas: [schema.name, 'absent'] })).toBe('schema_not_found');
    });

    it('takes any certificate when TLS is only required', async () => {
      expect(await attemptWith({ tls: 'require' })).toBe('connected');
    });

    it('verifies the authority and the name', async () => {
      expect(await attemptWith({ tls: 'verify', ca })).toBe('connected');
      for (const changes of [{}, { ca: rootCertificates[0] }, { ca, host: 'localhost' }]) {
        expect(await attemptWith({ tls: 'verify', ...changes })).toBe('certificate_not_trusted');
      }
    });
  },
  SERVER_DIALECTS,
);

/** The greeting of a MySQL server whose capabilities leave out TLS. */
function mysqlGreeting() {
  const body = Buffer.concat([
    Buffer.from('\x0a8.0.0\0\x01\0\0\0saltsalt\0\xff\xf7\x2d\x02\0\0\0\0', 'latin1'),
    Buffer.alloc(10),
    Buffer.from('saltsaltsalt\0'),
  ]);
  return Buffer.concat([Buffer.from([body.length, 0, 0, 0]), body]);
}

const WITHOUT_TLS = {
  postgres: () => createServer((socket) => socket.once('data', () => socket.write('N'))),
  mysql: () => createServer((socket) => socket.write(mysqlGreeting())),
  trino: () => createHttpServer(),
};

const at = (dialect, port) => parseConnectionUrl(`${dialect}://ann:s3cret@127.0.0.1:${port}/shop`);

async function serving(server) {
  const { port, close } = await listen(server);
  onTestFinished(close);
  return port;
}

describe.each(SERVER_DIALECTS)('failing to reach %s', (dialect) => {
  it('names a closed port', async () => {
    const { port, close } = await listen(createServer());
    await close();
    expect(await attempt(at(dialect, port))).toBe('connection_refused');
  });

  it('never falls back to plain text', async () => {
    const port = await serving(WITHOUT_TLS[dialect]());
    expect(await attempt({ ...at(dialect, port), tls: 'require' })).toBe('tls_not_offered');
  });

  it('survives a port that speaks another protocol', async () => {
    const port = await serving(createServer((socket) => socket.end('SSH-2.0-Other\r\n')));
    expect(await attempt(at(dialect, port))).toMatch(/^connection_(failed|lost)$/);
  });
});

it('names a server that stays silent', async () => {
  const port = await serving(createServer());
  const codes = await Promise.all(SERVER_DIALECTS.map((dialect) => attempt(at(dialect, port))));
  expect(codes).toEqual(SERVER_DIALECTS.map(() => 'connection_timeout'));
});

it.each(['ENOTFOUND', 'EAI_AGAIN'])('reads %s as an unknown host', (code) => {
  const error = Object.assign(new Error(`getaddrinfo ${code} certificates.example`), { code });
  expect(explainFailure(error, at('postgres', 1), []).code).toBe('host_not_found');
});
