import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import mysql from 'mysql2';
import type { Connection } from '@/lib/connection';
import { type Causes, explainFailure } from '@/server/engines/connection-problems';
import { isLoopback } from '@/server/engines/connection-url';
import { CONNECT_TIMEOUT_MS, tlsOptions } from '@/server/engines/driver';
import { defaultSchemaOf } from './describe';

const CAUSES: Causes = [
  [/^ER_SECURE_TRANSPORT_REQUIRED:|insecure transport|allowPublicKeyRetrieval/, 'tls_required'],
  [/^ER_ACCESS_DENIED_(NO_PASSWORD_)?ERROR:/, 'login_refused'],
  [/^ER_(BAD_DB|DBACCESS_DENIED)_ERROR:/, 'database_not_found'],
  [/^HANDSHAKE_NO_SSL_SUPPORT:/, 'tls_not_offered'],
];

export interface MySqlClient {
  client: mysql.Connection;
  socket: Socket;
}

export async function openClient(
  connection: Connection,
  signal: AbortSignal,
): Promise<MySqlClient> {
  const { host, port, user, password } = connection;
  const database = defaultSchemaOf(connection);
  const tls = tlsOptions(connection);
  const socket = connect({
    host,
    port,
    noDelay: true,
    keepAlive: true,
    keepAliveInitialDelay: CONNECT_TIMEOUT_MS,
  });
  // mysql2 gives TLS no name for an IP address, and Node would check the certificate as localhost's.
  Object.assign(socket, { _host: host });
  const client = mysql.createConnection({
    stream: socket,
    host,
    port,
    user,
    password,
    database,
    ssl: tls && { ...tls, verifyIdentity: tls.rejectUnauthorized },
    // MySQL 8 needs this to log in without TLS. Over a network, the key could be anyone's.
    allowPublicKeyRetrieval: isLoopback(host),
    connectTimeout: CONNECT_TIMEOUT_MS,
    flags: ['-LOCAL_FILES', '-MULTI_STATEMENTS', '-IGNORE_SPACE'],
    connectAttributes: { program_name: 'askbook' },
  });
  // Unheard, a dropped connection would end the process.
  client.on('error', () => socket.destroy());
  try {
    await once(client, 'connect', { signal });
    return { client, socket };
  } catch (error) {
    socket.destroy();
    throw explainFailure(error, { ...connection, database }, CAUSES);
  }
}
