import { createGame, createTheme } from '../support/rosco.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectLetter, secondsShown } from './support/rosco.ts';

test('a phone keeps its seat and its clock through a reload, a lost network and a wrong date', async ({
  server,
  openDevice,
}) => {
  const game = await createGame(server.host, (await createTheme(server.host, 'ABCD')).id, { minutes: 30 });
  const seat = `/juego/${game.code.toLowerCase()}/jugador1`;
  const phone = await openDevice('phone');
  await phone.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() - 3 * 3_600_000;
    // A background tab: timers are held back until the test lets them go.
    const { setTimeout: schedule } = window;
    const wait = (run: () => void, ms?: number): number =>
      schedule(() => ('isHidden' in window ? wait(run, 50) : run()), ms);
    Object.assign(window, { setTimeout: wait });
  });
  await phone.goto(seat);
  await game.send('start');
  await expectLetter(phone, 'A');
  await expect((await openDevice('phone', seat)).getByText('Este puesto ya está ocupado')).toBeVisible();

  await phone.reload();
  await expectLetter(phone, 'A');

  await phone.context().setOffline(true);
  await game.send('judge', { result: 'correct' });
  await phone.context().setOffline(false);
  await expectLetter(phone, 'B');

  await phone.evaluate(() => Object.assign(window, { isHidden: true }));
  const secondsLeft = async () => (await game.state()).players[0].timeSec;
  await expect.poll(async () => (await secondsShown(phone)) - (await secondsLeft())).toBeGreaterThanOrEqual(2);
  await phone.evaluate(() => Reflect.deleteProperty(window, 'isHidden'));
  await expect.poll(async () => (await secondsShown(phone)) - (await secondsLeft()), { intervals: [130] }).toBe(0);
});

test('after kill -9 every verdict is there, no time is lost, and the page comes back', async ({
  server,
  openDevice,
}) => {
  const game = await createGame(server.host, (await createTheme(server.host, 'ABCD')).id, { minutes: 30 });
  const phone = await openDevice('phone', `/juego/${game.code}/jugador1`);
  await game.send('start');
  await expectLetter(phone, 'A');
  await game.send('judge', { result: 'correct' });
  await game.send('judge', { result: 'correct' });
  const beforeMs = (await game.state()).players[0].remainingMs;
  const readAt = performance.now();

  await server.kill();
  const playedSinceMs = performance.now() - readAt;
  await expect(phone.getByText('Reconectando…')).toBeVisible();
  await server.restart();

  await expect(phone.getByRole('main').getByText('Nadie perdió tiempo')).toBeVisible();
  const { status, players } = await game.state();
  expect([status, players[0].correct]).toEqual(['paused', 2]);
  expect(Math.abs(beforeMs - players[0].remainingMs)).toBeLessThanOrEqual(2000 + playedSinceMs);
  await button(phone, 'Reanudar').tap();
  await expectLetter(phone, 'C');
});
