import { describe, expect, test } from 'vitest';
import { DATABASES } from '../support/test-server.ts';
import { newStore, PATIENTLY } from './stores.ts';
import { openTally } from './tally.ts';

/** A store whose clock moves only when the test says so. */
async function storeWithClock(database) {
  const clock = { now: 1_000_000 };
  return { clock, store: { ...(await newStore(database)), now: () => clock.now } };
}

const lastBeat = async ({ db }) => (await db.selectFrom('epochs').selectAll().execute()).at(-1).last_beat_at;

describe.each(DATABASES)('clocks on %s', (database) => {
  test('an alarm rings by itself, at its due time, even in a room that has left memory', async () => {
    const { clock, store } = await storeWithClock(database);
    const { rooms, send, read } = await openTally(store, { idleMs: 0 });
    await send({ type: 'time', ms: 5000 });
    await expect.poll(() => rooms.loaded, PATIENTLY).toBe(0);

    clock.now += 5300;

    const status = () => store.db.selectFrom('room_states').select('status').executeTakeFirst();
    await expect.poll(status, PATIENTLY).toEqual({ status: 'idle' });
    expect((await rooms.history(await read())).at(-1).events).toEqual([{ type: 'rang', at: 1_005_000 }]);
  });

  test('a command finds a due alarm already rung', async () => {
    const { clock, store } = await storeWithClock(database);
    const { send } = await openTally(store);
    await send({ type: 'time', ms: 5000 });

    clock.now += 5000;

    expect((await send({ type: 'add' })).room.state).toMatchObject({ rings: 1, total: 1 });
  });

  test.each([
    ['sleeps for an hour', 3_600_000],
    ['has its date set back a day', -86_400_000],
  ])('when the laptop %s, the clock stops at the last beat', async (_what, jumpMs) => {
    const { clock, store } = await storeWithClock(database);
    const { send, read } = await openTally(store, { outageMs: 2000 });
    await send({ type: 'time', ms: 60_000 });
    clock.now += 1500;
    await expect.poll(() => lastBeat(store), PATIENTLY).toBe(1_001_500);

    clock.now += jumpMs;

    expect((await read()).state).toMatchObject({ leftMs: 58_500, rings: 0, dueAt: null });
  });

  test('a clock that starts after an idle spell is no outage', async () => {
    const { clock, store } = await storeWithClock(database);
    const { send, read } = await openTally(store, { outageMs: 2000 });
    clock.now += 3_600_000;

    await send({ type: 'time', ms: 60_000 });
    clock.now += 1500;

    expect((await read()).state).toMatchObject({ leftMs: null, dueAt: 4_660_000 });
  });

  test('time spent stopped costs nothing, however often the server restarts', async () => {
    const { clock, store } = await storeWithClock(database);
    const first = await openTally(store, { outageMs: 2000 });
    await first.send({ type: 'time', ms: 60_000 });
    clock.now += 700;
    await first.rooms.close();

    clock.now += 600_000;
    await (await openTally(store, { outageMs: 2000, code: first.code })).rooms.close();
    clock.now += 600_000;
    const third = await openTally(store, { outageMs: 2000, code: first.code });

    expect((await third.read()).state).toMatchObject({ leftMs: 59_300, rings: 0 });
  });
});
