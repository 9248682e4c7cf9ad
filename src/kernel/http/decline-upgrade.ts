import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';

/**
 * Has the server answer as an ordinary request one that offered another protocol, as Java's client and
 * `curl --http2` do. Node 20 hands every such offer to the `upgrade` listener, with no way to decline it,
 * so the request goes back into its connection without the offer, to be parsed again.
 */
export function declineUpgrade(server: Server, request: IncomingMessage, stream: Duplex, head: Buffer): void {
  const headers = Object.entries(request.headersDistinct)
    .filter(([name]) => name !== 'upgrade')
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
  const start = `${request.method} ${request.url} HTTP/${request.httpVersion}\r\n${headers.join('')}\r\n`;
  stream.unshift(Buffer.concat([Buffer.from(start, 'latin1'), head]));
  server.emit('connection', stream);
}
