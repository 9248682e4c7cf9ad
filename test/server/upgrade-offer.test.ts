import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { startTestServer } from '../support/test-server.ts';

const OFFER = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAMAAABk' };

test('a client that offers HTTP/2 with every request is answered in HTTP/1.1, on the one connection', async () => {
  const server = await startTestServer({ modules: [] });
  onTestFinished(() => server.stop());
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const sockets = new Set();

  // The last body is too long to arrive with its headers.
  for (const [name, padding] of [
    ['Toño', 0],
    ['Ana', 0],
    ['Beto', 200_000],
  ] as const) {
    const headers = { ...OFFER, 'content-type': 'application/json' };
    const sent = request(`${server.url}/api/profiles`, { method: 'POST', agent, headers });
    sent.end(`${' '.repeat(padding)}${JSON.stringify({ name })}`);
    const [response] = await once(sent, 'response');
    sockets.add(response.socket);

    expect([response.statusCode, await json(response)]).toMatchObject([201, { name }]);
  }
  expect(sockets.size).toBe(1);
});
