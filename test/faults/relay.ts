import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { makeTemporaryFolder } from '../support/server.ts';

const SOCKET_NAME = '.s.PGSQL.5432';

/** The network between a node and a test's PostgreSQL, so that it can fail while both live. */
export async function startRelay(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = join(url.searchParams.get('host') ?? '', SOCKET_NAME);
  const folder = makeTemporaryFolder();
  url.searchParams.set('host', folder);
  const sockets = new Set<Socket>();
  let isSilent = false;

  const track = (socket: Socket) => {
    sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  };
  const server = createServer((node) => {
    track(node);
    if (!isSilent) node.pipe(track(connect(target))).pipe(node);
  });
  await once(server.listen(join(folder, SOCKET_NAME)), 'listening');

  function cut(): void {
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: url.href,
    /** Closes every connection. New ones work. */
    cut,
    /** A pulled cable: neither end is told, and the connections that there are never speak again. */
    silence() {
      isSilent = true;
      for (const socket of sockets) socket.unpipe();
    },
    mend() {
      isSilent = false;
    },
    close() {
      cut();
      server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
