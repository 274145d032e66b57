import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';

/** Serves on a free loopback port. Closing drops its connections and leaves the port closed. */
export async function listen(server: Server, wantedPort = 0) {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(wantedPort, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    sockets,
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}

/** Stands before a shared test server, so that a test can take it away from one engine alone. */
export function relayTo({ host, port }: { host: string; port: number }, wantedPort = 0) {
  const server = createServer((near) => {
    const far = connect(port, host).on('error', () => near.destroy());
    near.on('close', () => far.destroy());
    near.pipe(far).pipe(near);
  });
  return listen(server, wantedPort);
}
