import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { newLocation, newStore, openStore, PATIENTLY } from '../kernel/stores.ts';
import { openTally } from '../kernel/tally.ts';
import { startRelay } from './relay.ts';

test('a commit that lands after its connection was lost reaches the screens of the node that sent it', async () => {
  const location = await newLocation('postgres');
  const direct = await openStore(location);
  const relay = await startRelay(location.databaseUrl);
  onTestFinished(() => relay.close());
  const store = await openStore({ ...location, databaseUrl: relay.url });
  let isLineBack = false;
  const listen = (listener) =>
    store.listen({
      ...listener,
      missed() {
        listener.missed();
        isLineBack = true;
      },
    });
  const { send, read, watch } = await openTally({ ...store, listen });
  const { frames } = await watch('public');
  const blocked = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

  await direct.db.transaction().execute(async (transaction) => {
    await transaction.selectFrom('room_states').selectAll().forUpdate().execute();
    const refusal = send({ type: 'add' }).catch(({ code }) => code);
    await expect.poll(async () => (await blocked.execute(direct.db)).rows, PATIENTLY).toHaveLength(1);
    isLineBack = false;
    relay.cut();
    expect(await refusal).toBe('STORAGE_UNAVAILABLE');
    await expect.poll(() => isLineBack, PATIENTLY).toBe(true);
    expect((await read()).state.total).toBe(0);
  });

  await expect.poll(() => frames.at(-1).state.total, PATIENTLY).toBe(1);
});

test('a notice that comes during a read is not forgotten when the next read fails', async () => {
  const location = await newLocation('postgres');
  const one = await openTally(await openStore(location));
  const store = await openStore(location);
  const mishaps = [];
  let notices = 0;
  const listen = (listener) =>
    store.listen({
      ...listener,
      changed(code) {
        listener.changed(code);
        notices += 1;
      },
    });
  async function load(known) {
    const rooms = await store.load(known);
    await mishaps.shift()?.();
    return rooms;
  }
  const two = await openTally({ ...store, listen, load }, { code: one.code });
  const { frames } = await two.watch('public');

  mishaps.push(
    async () => {
      await one.send({ type: 'add' });
      await expect.poll(() => notices, PATIENTLY).toBe(1);
    },
    () => Promise.reject(new Error('Connection terminated unexpectedly')),
  );
  await two.read();

  await expect.poll(() => frames.at(-1).state.total, PATIENTLY).toBe(1);
});

test('a disk that stalls in the middle of a heartbeat costs the clocks nothing', async () => {
  const store = await newStore('sqlite');
  const clock = { now: 1_000_000, stallMs: 0 };
  const db = store.db.withPlugin({
    transformQuery({ node }) {
      if (node.kind === 'InsertQueryNode') Object.assign(clock, { now: clock.now + clock.stallMs, stallMs: 0 });
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  const { send } = await openTally({ ...store, db, now: () => clock.now }, { outageMs: 2000 });
  await send({ type: 'time', ms: 60_000 });

  Object.assign(clock, { now: clock.now + 1500, stallMs: 30_000 });

  expect((await send({ type: 'add' })).room.state).toMatchObject({ leftMs: 58_500, dueAt: null });
});
