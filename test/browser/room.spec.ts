import type { SpawnedServer } from '../support/server.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** The room hook and its gate are the same for every game; El Rosco stands in for all three. */
async function createGame(server: SpawnedServer): Promise<{ code: string; seatLink: string }> {
  const [theme] = (await server.host.get('/themes')).body;
  const { body } = await server.host.post('/games', {
    themeId: theme.id,
    playerNames: ['Ana', 'Beto'],
    minutes: 60,
    baseUrl: `http://mesa.test:${server.port}`,
  });
  return { code: body.code, seatLink: body.links.jugador1 };
}

test('a seat goes to the first device and to its key, until the host frees it', async ({ server, openDevice }) => {
  const { code, seatLink } = await createGame(server);
  const seat = `/juego/${code}/jugador1`;
  const first = await openDevice('phone', seat);
  await expect(first).toHaveTitle('Ana · Sobremesa');

  const second = await openDevice('phone', '/juego/ZZZ999/jugador1');
  await second.getByRole('link', { name: 'Probar otro código' }).click();
  await second.getByLabel('Código de la partida').fill(code.toLowerCase());
  await second.keyboard.press('Enter');
  await expect(second).toHaveURL(new RegExp(`/${code}`));

  await second.goto(seat);
  await expect(second.getByRole('heading', { name: 'Este puesto ya está ocupado' })).toBeVisible();
  await checkScreen(second, 'seat-taken');
  await second.goto(seatLink);
  await expect(second).toHaveTitle('Ana · Sobremesa');
  await expect(second).toHaveURL(seat);
  await second.reload();
  await expect(second).toHaveTitle('Ana · Sobremesa');

  await server.host.delete(`/games/${code}/seats/player1`);
  await expect(first.getByRole('heading', { name: 'Este enlace ya no sirve' })).toBeVisible();
  await second.getByRole('button', { name: 'Pedir el puesto de nuevo' }).click();
  await expect(second).toHaveTitle('Ana · Sobremesa');
  await first.getByRole('button', { name: 'Pedir el puesto de nuevo' }).click();
  await expect(first.getByRole('heading', { name: 'Este puesto ya está ocupado' })).toBeVisible();
});

test('a command whose receipt is lost counts once, and the view outlasts a restart', async ({ server, openDevice }) => {
  const { code } = await createGame(server);
  await server.host.post(`/games/${code}/start`);
  const page = await openDevice('laptop', undefined, { host: true });
  const verdicts: { commandId: string; result: string }[] = [];
  let receipts = 0;
  await page.routeWebSocket('**/ws', (socket) => {
    const real = socket.connectToServer();
    socket.onMessage((text) => {
      if (text.includes('"judge"')) verdicts.push(JSON.parse(String(text)));
      real.send(text);
    });
    real.onMessage((text) => {
      if (text.includes('"receipt"') && ++receipts === 1) void socket.close();
      else socket.send(text);
    });
  });

  await page.goto(`/admin?codigo=${code}`);
  await page.getByRole('tab', { name: 'Partida' }).press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'Moderación', selected: true })).toBeFocused();
  await expect(page).toHaveURL(`/admin?codigo=${code}&tab=moderacion`);
  const correct = page.getByRole('button', { name: 'Correcto', exact: true });
  await expect(correct).toBeEnabled();
  await page.dispatchEvent('body', 'keydown', { key: '2', repeat: true });
  await page.dispatchEvent('body', 'keydown', { key: '2', ctrlKey: true });
  await page.keyboard.press('1');

  await expect.poll(() => receipts).toBe(2);
  expect(verdicts).toEqual([expect.objectContaining({ result: 'correct' }), verdicts[0]]);
  const { players } = (await server.host.get(`/games/${code}`)).body.state;
  expect(players[0].correct).toBe(1);

  await server.kill();
  await expect(page.getByText('Reconectando…')).toBeVisible();
  await expect(correct).toBeVisible();
  await checkScreen(page, 'reconnecting');
  await server.restart();
  await expect(page.getByText('Reconectando…')).toBeHidden();
});
