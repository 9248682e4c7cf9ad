import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PASSWORD, startTestServer, type TestServer } from '../support/test-server.ts';
import { tally, tallyModule } from './tally.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ modules: [tallyModule] });
});
afterAll(() => server.stop());

const newRoom = async () => (await server.services.rooms.create(tally, { secret: 'ñu' })).code;

test('commands sent straight after a join are each answered, in order, by a frame of their own', async () => {
  const socket = await server.socket();

  socket.send({ type: 'join', code: (await newRoom()).toLowerCase(), role: 'host', key: PASSWORD });
  for (const amount of [1, 10, 100]) socket.send({ type: 'add', amount });
  await socket.ask({ type: 'add', amount: 1000, commandId: 'last' });

  expect(socket.frames.map(({ state }) => state.total)).toEqual([0, 1, 11, 111, 1111]);
  expect(socket.frames.at(-1).receipt).toEqual({ commandId: 'last', version: 5 });
});

test.each([
  ['{', 'INVALID_JSON'],
  ['null', 'INVALID_INPUT'],
  ['[]', 'INVALID_INPUT'],
  [{ type: 'crash' }, 'INVALID_INPUT'],
  [{ type: 'add', amount: 'one' }, 'INVALID_INPUT'],
  [{ type: 'add', commandId: 'a\0' }, 'INVALID_INPUT'],
  [{ type: 'add', promptId: 7 }, 'STALE_PROMPT'],
  [{ type: 'add', padding: 'x'.repeat(70_000) }, 'TOO_LARGE'],
])('bad message %# is refused as such, and the socket plays on', async (message, error) => {
  const socket = await server.join(await newRoom(), 'player');

  socket.send(message);

  expect(await socket.next()).toMatchObject({ type: 'error', error, message: expect.any(String) });
  expect(await socket.ask({ type: 'add' })).toMatchObject({ version: 2, state: { total: 1 } });
});

test('a socket that only says it is the host is in no room', async () => {
  const code = await newRoom();
  for (const key of [undefined, 'not-the-password', `s_${'a'.repeat(22)}`]) {
    const socket = await server.join(code, 'host', key);
    expect(socket.frames).toMatchObject([{ error: 'UNAUTHORIZED', left: true }]);
    expect(await socket.ask({ type: 'add' })).toMatchObject({ error: 'NOT_JOINED' });
  }
});

test('refusals come in the language of the join', async () => {
  const socket = await server.socket();
  socket.send({ type: 'join', code: 'ZZZZZZ', role: 'public', locale: 'en' });
  expect(await socket.next()).toMatchObject({ error: 'NOT_FOUND', message: expect.stringContaining('could not find') });
});

test("another site's page cannot open a socket; our own can", async () => {
  await expect(server.socket({ origin: 'http://elsewhere.test' })).rejects.toThrow('403');
  const own = await server.socket({ origin: server.url });
  own.send({ type: 'ping' });
  expect(await own.next()).toEqual({ type: 'pong' });
});

test('a huge message closes its own socket and no other', async () => {
  const code = await newRoom();
  const [flooder, player] = [await server.join(code, 'player'), await server.join(code, 'player')];

  flooder.send('x'.repeat(2_000_000));

  await once(flooder.socket, 'close');
  expect(await player.ask({ type: 'add' })).toMatchObject({ state: { total: 1 } });
});
