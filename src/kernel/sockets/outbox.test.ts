import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { Outbox } from './outbox.ts';

const outbox = new Outbox();

async function connectedPair() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  const received: string[] = [];
  client.on('message', (bytes, isBinary) => received.push(isBinary ? 'binary' : String(bytes)));
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const arrival = (count: number) => vi.waitFor(() => expect(received.length).toBe(count), 30_000);
  return { socket, client, stream: request.socket, received, arrival };
}

test('messages on both sides of each header size arrive whole', async () => {
  const { stream, received, arrival } = await connectedPair();
  // The first two pieces take 9 bytes.
  const fillers = [9, 125, 126, 65_535, 65_536, 300_000].map((length) => 'x'.repeat(length - 9));

  for (const filler of fillers) {
    outbox.send(stream, ['ñ€', Buffer.from('🎲'), filler]);
    await nextTurn();
  }

  await arrival(fillers.length);
  expect(received).toEqual(fillers.map((filler) => `ñ€🎲${filler}`));
});

test("what waits for a slow reader is not overwritten by another screen's frames", async () => {
  const [slow, other] = [await connectedPair(), await connectedPair()];
  const sent: string[] = [];

  slow.client.pause();
  while (slow.stream.writableLength < 30_000) {
    sent.push(String(sent.length).padEnd(10_000, '.'));
    outbox.send(slow.stream, sent.slice(-1));
    await nextTurn();
    outbox.send(other.stream, ['secret'.repeat(1700)]);
    await nextTurn();
  }
  slow.client.resume();

  await slow.arrival(sent.length);
  expect(slow.received.findIndex((text, index) => text !== sent[index])).toBe(-1);
});

test('frames of one moment that overflow the buffer reach their own screens, in order', async () => {
  const screens = await Promise.all(Array.from({ length: 30 }, connectedPair));
  const textsFor = (screen: number) => [1, 2].map((frame) => `${screen}/${frame}`.padEnd(20_000, '.'));

  for (const frame of [0, 1]) {
    for (const [index, { stream }] of screens.entries()) outbox.send(stream, [textsFor(index)[frame]]);
  }

  for (const [index, { received, arrival }] of screens.entries()) {
    await arrival(2);
    expect(received).toEqual(textsFor(index));
  }
});

test('closing a socket does not overtake its last frame', async () => {
  const { socket, client, stream, received } = await connectedPair();

  outbox.send(stream, ['last']);
  socket.close();

  await once(client, 'close');
  expect(received).toEqual(['last']);
});
