import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { newLocation, openStore, PATIENTLY } from './stores.ts';
import { openTally, tally } from './tally.ts';

async function twoNodes() {
  const location = await newLocation('postgres');
  const store = await openStore(location);
  const one = await openTally(store);
  return { store, one, two: await openTally(await openStore(location), { code: one.code }) };
}

test('commands that race on two nodes each count once, and every screen sees them all', async () => {
  const { one, two } = await twoNodes();
  const screens = [await one.watch('public'), await two.watch('public')];

  const racers = [one, two, one, two].map(async (node, racer) => {
    // Racers 0 and 1 send the same ids to different nodes, and so do 2 and 3.
    for (let step = 0; step < 10; step++) await node.send({ type: 'add' }, { commandId: `${racer >> 1}-${step}` });
  });
  await Promise.all(racers);

  expect((await two.read()).state.total).toBe(20);
  for (const { frames } of screens) {
    await expect.poll(() => frames.at(-1).version, PATIENTLY).toBe(21);
    expect(frames.flatMap(({ cues = [] }) => cues)).toHaveLength(20);
  }
});

test('an alarm rings once with two nodes, and still rings when the node that set it is gone', async () => {
  const { one, two } = await twoNodes();
  const { frames } = await two.watch('public');

  await one.send({ type: 'time', ms: 600 });
  await expect.poll(() => frames.at(-1).state.rings, PATIENTLY).toBe(1);
  await one.send({ type: 'time', ms: 600 });
  await one.rooms.close();
  await expect.poll(() => frames.at(-1).state.rings, PATIENTLY).toBe(2);

  const history = await two.rooms.history(await two.read());
  expect(history.map(({ events }) => events[0].type)).toEqual(['time', 'rang', 'time', 'rang']);
});

test('a node that missed its notices reads its rooms again', async () => {
  const { store, one, two } = await twoNodes();
  const { frames } = await two.watch('public');

  await sql`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and query like '%clock_timestamp%' and pid <> pg_backend_pid()`.execute(
    store.db,
  );
  await one.send({ type: 'add' });

  await expect.poll(() => frames.at(-1).state.total, PATIENTLY).toBe(1);
});

test('freeing a seat or deleting a room reaches the screens of the other node', async () => {
  const { one, two } = await twoNodes();
  const [chair, tv] = [await two.watch('chair'), await two.watch('public')];

  await one.rooms.freeSeat(tally, one.code, 'chair');
  await expect.poll(() => chair.expelledFor, PATIENTLY).toBe('SEAT_KEY_INVALID');
  await one.rooms.delete(one.code);
  await expect.poll(() => tv.expelledFor, PATIENTLY).toBe('NOT_FOUND');
});

test('a node that has not heard of a change neither refuses nor repeats a command for it', async () => {
  const location = await newLocation('postgres');
  const one = await openTally(await openStore(location));
  const deaf = await openTally({ ...(await openStore(location)), listen: async () => {} }, { code: one.code });
  await deaf.read();

  await one.send({ type: 'add' });
  expect(await deaf.send({ type: 'add' }, { promptId: '1' })).toMatchObject({ version: 3 });
  await one.send({ type: 'add' }, { commandId: 'once' });
  expect(await deaf.send({ type: 'add' }, { commandId: 'once' })).toMatchObject({ version: 4, isRepeat: true });
});
