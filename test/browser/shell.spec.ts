import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';
import { scriptWeightBytes } from './support/script-weight.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the home page leads to the three games and explains a wrong code, on an insecure origin', async ({
  openDevice,
}) => {
  const page = await openDevice('phone', '/');

  await expect(page.getByRole('link', { name: 'Organizar partida' })).toHaveAttribute('href', '/admin');
  await expect(page.getByRole('link', { name: 'Practicar' })).toHaveAttribute('href', '/practica');
  await expect(page.getByRole('link', { name: 'Entrar a la arena' })).toHaveAttribute('href', '/pvp');
  await expect(page.getByRole('link', { name: 'Abrir la mochila' })).toHaveAttribute('href', '/inventario');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(await scriptWeightBytes(page)).toBeLessThan(40_000);

  await page.getByRole('button', { name: 'Entrar' }).click();
  await expect(page.getByRole('alert')).toContainText('Escribe el código');
  await page.getByLabel('Código de la partida').fill('zzz-999');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('No hay ninguna partida con el código ZZZ999.');
  await checkScreen(page, 'home');
});

test("the language is the browser's until it is switched, and then it is remembered", async ({ openDevice }) => {
  const page = await openDevice('laptop', '/no/such/page', { locale: 'en-GB' });
  await expect(page).toHaveTitle('Page not found · Sobremesa');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await checkScreen(page, 'not-found');

  await page.getByRole('button', { name: 'cambiar a español' }).click();
  await page.getByRole('link', { name: 'Ir al inicio', exact: true }).click();
  await page.reload();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Que nadie se levante de la mesa');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
});

test('a page whose code cannot be fetched says so, and comes back with the server', async ({ server, openDevice }) => {
  const page = await openDevice('phone', '/');
  await page.getByLabel('Código de la partida').fill('ABC234');
  await server.kill();

  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('No hay conexión con el servidor');
  await page.getByRole('link', { name: 'Tu perfil' }).click();
  await expect(page.getByRole('heading', { name: 'No se pudo cargar esta pantalla' })).toBeVisible();
  await checkScreen(page, 'unreachable');
  await server.restart();

  await expect(page.getByLabel('Tu apodo')).toBeVisible();
});

test('a screen that throws shows a way out instead of a blank page', async ({ openDevice, faults }) => {
  const page = await openDevice('phone');
  await page.route('**/api/openapi.json', (route) => route.fulfill({ json: { paths: null } }));
  await page.goto('/docs');
  await expect(page.getByRole('heading', { name: 'Esta pantalla falló' })).toBeVisible();

  await page.getByRole('link', { name: 'Sobremesa: ir al inicio' }).click();

  await expect(page.getByLabel('Código de la partida')).toBeVisible();
  expect(new Set(faults.splice(0))).toEqual(new Set([expect.stringContaining('TypeError')]));
});

test('the API page lists every operation and opens its schemas', async ({ server, openDevice }) => {
  const { paths } = (await server.anonymous.get('/openapi.json')).body as { paths: Record<string, object> };
  const page = await openDevice('laptop', '/docs');
  await expect(page.locator('summary')).toHaveCount(Object.values(paths).flatMap(Object.keys).length);

  await page.getByLabel('Buscar una ruta').fill('post PROFILES');
  await page.getByText('/api/profiles', { exact: true }).click();

  const operation = page.locator('details[open]');
  await expect(operation.getByRole('listitem').first()).toContainText(/name.*string.*obligatorio/);
  await expect(operation.getByText('201', { exact: true })).toBeVisible();
  await expect(operation.getByText('A stable code.')).toBeVisible();
  await expect(page.getByText('/api/health')).toBeHidden();
  await checkScreen(page, 'docs');
});
