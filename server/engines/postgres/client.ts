import { once } from 'node:events';
import { connect, Socket } from 'node:net';
import pg from 'pg';
import type { Connection } from '@/lib/connection';
import { type Causes, explainFailure } from '@/server/engines/connection-problems';
import { CONNECT_TIMEOUT_MS, STOP_TIMEOUT_MS, tlsOptions } from '@/server/engines/driver';

const CAUSES: Causes = [
  [/^28000: .*(no encryption|SSL off)/, 'tls_required'],
  [/^28P01:|^28000: role|client password must be/, 'login_refused'],
  [/^(3D000|42501):/, 'database_not_found'],
  [/^: The server does not support SSL/, 'tls_not_offered'],
  [/^: timeout expired/, 'connection_timeout'],
];

const CANCEL_REQUEST_CODE = 80_877_102;

/** A client that takes nothing from the PG* variables or ~/.pgpass, and leaves cells as text. */
export class PostgresClient extends pg.Client {
  declare readonly processID: number;
  declare readonly secretKey: number;

  private constructor(
    private readonly target: Connection,
    readonly socket: Socket,
  ) {
    super({
      host: target.host,
      port: target.port,
      user: target.user,
      // An empty string would send pg looking for another password.
      password: () => target.password,
      ssl: tlsOptions(target) ?? false,
      sslnegotiation: 'postgres',
      stream: () => socket,
      keepAlive: true,
      keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      types: { getTypeParser: () => String },
    });
    // A query under way gets the error too. Unheard, it would end the process.
    this.on('error', () => socket.destroy());
  }

  static async open(connection: Connection, signal: AbortSignal): Promise<PostgresClient> {
    const client = new PostgresClient(connection, new Socket());
    const giveUp = () => client.socket.destroy();
    signal.addEventListener('abort', giveUp);
    try {
      await client.connect();
      return client;
    } catch (error) {
      giveUp();
      throw explainFailure(error, connection, CAUSES);
    } finally {
      signal.removeEventListener('abort', giveUp);
    }
  }

  /** pg's own version of this adds PGOPTIONS and PGREPLICATION. */
  getStartupConf() {
    return { user: this.target.user, database: this.target.database, application_name: 'askbook' };
  }

  /** The protocol's cancel request needs no login and no free slot, and passes through poolers. */
  async interrupt(): Promise<void> {
    const request = Buffer.alloc(16);
    [request.length, CANCEL_REQUEST_CODE, this.processID, this.secretKey].forEach((word, index) => {
      request.writeInt32BE(word, index * 4);
    });
    const socket = connect({
      host: this.socket.remoteAddress ?? this.target.host,
      port: this.target.port,
      signal: AbortSignal.timeout(STOP_TIMEOUT_MS),
    });
    socket.write(request);
    await once(socket.resume(), 'close');
  }
}
