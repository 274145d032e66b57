import type { Connection } from '@/lib/connection';
import { quoteName } from '@/lib/sql/quote';
import { parseConnectionUrl } from '@/server/engines/connection-url';
import { openClient } from '@/server/engines/mysql/client';
import { PostgresClient } from '@/server/engines/postgres/client';
import { TrinoClient } from '@/server/engines/trino/client';

export type ServerDialect = Connection['dialect'];

export const urlVariable = (dialect: string) => `ASKBOOK_TEST_${dialect.toUpperCase()}_URL`;

/** The server that `.ci/servers start` named, as a user who may do anything. */
export function testServer(dialect: ServerDialect): Connection {
  const url = process.env[urlVariable(dialect)];
  if (!url) throw new Error(`${urlVariable(dialect)} is not set. Run: eval "$(.ci/servers start)"`);
  return parseConnectionUrl(url);
}

type Administer = (connection: Connection, statements: string[]) => Promise<unknown[][]>;
const NEVER = new AbortController().signal;

const ADMINISTRATORS: Record<ServerDialect, Administer> = {
  async postgres(connection, statements) {
    const client = await PostgresClient.open(connection, NEVER);
    const setup = [
      'SET standard_conforming_strings = on',
      `SET search_path = ${quoteName(connection.schemas[0] ?? 'public')}`,
    ];
    try {
      let rows: unknown[][] = [];
      for (const text of [...setup, ...statements]) {
        ({ rows } = await client.query({ text, rowMode: 'array' }));
      }
      return rows;
    } finally {
      await client.end();
    }
  },
  async mysql(connection, statements) {
    const client = (await openClient(connection, NEVER)).client.promise();
    const setup = "SET sql_mode = 'NO_BACKSLASH_ESCAPES,STRICT_ALL_TABLES', time_zone = '+00:00'";
    try {
      let rows: unknown;
      for (const sql of [setup, ...statements])
        [rows] = await client.query({ sql, rowsAsArray: true });
      return rows as unknown[][];
    } finally {
      await client.end();
    }
  },
  async trino(connection, statements) {
    const client = new TrinoClient(connection, 'UTC');
    let rows: unknown[][] = [];
    for (const sql of statements) {
      rows = [];
      for await (const { data, error } of client.pages(sql, NEVER)) {
        if (error) throw new Error(`${error.message}: ${sql}`);
        rows.push(...(data ?? []));
      }
    }
    client.close();
    return rows;
  },
};

/** Runs statements with no engine in between, writes included, and gives the last one's rows. */
export const administer = (connection: Connection, ...statements: string[]) =>
  ADMINISTRATORS[connection.dialect](connection, statements);

/** A new, empty schema on a test server, and a connection that exposes only that. */
export async function createSchema(dialect: ServerDialect) {
  const server = testServer(dialect);
  const name = `test_${crypto.randomUUID().slice(0, 8)}`;
  await administer(server, `CREATE SCHEMA ${name}`);
  const connection: Connection =
    dialect === 'mysql' ? { ...server, database: name } : { ...server, schemas: [name] };
  const cascade = dialect === 'mysql' ? '' : 'CASCADE';
  return { name, connection, drop: () => administer(server, `DROP SCHEMA ${name} ${cascade}`) };
}
