import { expect, onTestFinished, test } from 'vitest';
import { DATABASES, startTestServer } from '../support/test-server.ts';
import { noughtsAndCrosses } from './noughts-and-crosses.ts';

test.each(DATABASES)('a fourth game gets seats, views, retries and storage from the kernel (%s)', async (database) => {
  const server = await startTestServer({ database, modules: [noughtsAndCrosses] });
  onTestFinished(() => server.stop());
  const { code } = (await server.host.post('/tres-en-raya')).body;
  let [x, o] = [await server.join(code, 'x'), await server.join(code, 'o')];

  await x.ask({ type: 'mark', cell: 0, promptId: '0' });
  expect(await x.ask({ type: 'mark', cell: 1 })).toMatchObject({ error: 'NOT_YOUR_TURN' });
  await o.ask({ type: 'mark', cell: 3, commandId: 'once' });
  await x.ask({ type: 'mark', cell: 1 });

  await server.restart();
  expect((await server.join(code, 'x')).frames[0]).toMatchObject({ error: 'SEAT_TAKEN' });
  [x, o] = [await server.join(code, 'x', x.frames[0].joined.key), await server.join(code, 'o', o.frames[0].joined.key)];
  const tv = await server.join(code, 'public');
  expect(await o.ask({ type: 'mark', cell: 3, commandId: 'once' })).toMatchObject({ state: { turn: 'o' } });
  await o.ask({ type: 'mark', cell: 4 });
  await x.ask({ type: 'mark', cell: 2 });

  expect(await tv.until(({ isOver }) => isOver)).toMatchObject({
    winner: 'x',
    board: ['x', 'x', 'x', 'o', 'o', null, null, null, null],
  });
  expect((await server.anonymous.get(`/rooms/${code.toLowerCase()}`)).body.path).toBe(`/tres-en-raya/${code}`);
});
