import { readFileSync } from 'node:fs';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the host downloads a backup, reissues a key, and deletes a game and a profile', async ({
  server,
  openDevice,
}) => {
  const [{ id: themeId }] = (await server.host.get('/themes')).body;
  const { code } = (await server.host.post('/games', { themeId, playerNames: ['Ana', 'Beto'] })).body;
  const lost = await server.profile('<b>Ñoño</b>');
  await server.profile('Marisol');
  const host = await openDevice('laptop', '/admin?tab=servidor', { host: true });
  await expect(host.getByText('Marisol')).toBeVisible();
  await checkScreen(host, 'server-tab');

  const [download] = await Promise.all([host.waitForEvent('download'), host.getByText('Descargar copia').click()]);
  expect(readFileSync(await download.path(), 'latin1')).toContain(code);

  await host.getByLabel('Buscar por apodo').fill('ñoÑo');
  await expect(host.getByText('Marisol')).toBeHidden();
  await host.getByRole('button', { name: 'Dar una llave nueva a <b>Ñoño</b>' }).click();
  await host.getByRole('button', { name: 'Crear llave nueva' }).click();
  await expect(host.getByText('/perfil#k=p_')).toBeVisible();
  expect((await lost.get('/profile')).body.profile).toBeNull();
  await host.keyboard.press('Escape');

  for (const name of [`${code} · El Rosco`, '<b>Ñoño</b>']) {
    await host.getByRole('button', { name: `Borrar ${name}` }).click();
    await checkScreen(host, 'server-delete');
    await host.getByRole('button', { name: 'Borrar para siempre' }).click();
    await expect(host.getByRole('button', { name: `Borrar ${name}` })).toBeHidden();
  }
  expect((await server.host.get('/games')).body).toEqual([]);
  expect((await server.host.get('/profiles')).body).toMatchObject([{ name: 'Marisol' }]);
});
