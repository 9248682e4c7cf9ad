import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { writeTextFrame } from './text-frame.ts';

async function connectedPair() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  const received: string[] = [];
  client.on('message', (bytes, isBinary) => received.push(isBinary ? 'binary' : String(bytes)));
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const arrival = (count: number) => vi.waitFor(() => expect(received.length).toBe(count), 30_000);
  return { stream: request.socket, received, arrival };
}

test('messages on both sides of each header size arrive whole', async () => {
  const { stream, received, arrival } = await connectedPair();
  // The first two pieces take 9 bytes.
  const fillers = [9, 125, 126, 65_535, 65_536].map((length) => 'x'.repeat(length - 9));

  for (const filler of fillers) writeTextFrame(stream, ['ñ€', Buffer.from('🎲'), filler]);

  await arrival(fillers.length);
  expect(received).toEqual(fillers.map((filler) => `ñ€🎲${filler}`));
});

test("what waits for a slow reader is not overwritten by another screen's frames", async () => {
  const [slow, other] = [await connectedPair(), await connectedPair()];
  const sent: string[] = [];

  while (slow.stream.writableLength < 30_000) {
    sent.push(String(sent.length).padEnd(10_000, '.'));
    writeTextFrame(slow.stream, sent.slice(-1));
  }
  writeTextFrame(other.stream, ['secret'.repeat(1700)]);

  await slow.arrival(sent.length);
  expect(slow.received.findIndex((text, index) => text !== sent[index])).toBe(-1);
});
