import { checkScreen } from './support/check-screen.ts';
import { expect, HOST_PASSWORD, test } from './support/fixtures.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test.describe('on the first run', () => {
  test.use({ serverOptions: { password: null } });

  test('the password is chosen at localhost, and typed from then on', async ({ openDevice }) => {
    const visitor = await openDevice('phone', '/admin');
    await expect(visitor.getByLabel('Código de instalación')).toBeVisible();
    await checkScreen(visitor, 'host-setup');

    const host = await openDevice('laptop', '/admin', { hostname: 'localhost' });
    await host.getByLabel('Contraseña').fill('corta');
    await host.keyboard.press('Enter');
    await expect(host.getByRole('alert')).toContainText('al menos 8 caracteres');
    await host.getByLabel('Contraseña').fill(HOST_PASSWORD);
    await host.keyboard.press('Enter');
    await expect(host.getByRole('button', { name: 'Cerrar sesión' })).toBeVisible();

    await visitor.reload();
    await visitor.getByLabel('Contraseña').fill('no es esta');
    await visitor.keyboard.press('Enter');
    await expect(visitor.getByRole('alert')).toHaveText('La contraseña no es correcta.');
    await checkScreen(visitor, 'host-sign-in');
    await visitor.getByLabel('Contraseña').fill(HOST_PASSWORD);
    await visitor.keyboard.press('Enter');
    await visitor.getByRole('button', { name: 'Cerrar sesión' }).click();
    await expect(visitor.getByRole('heading', { name: 'Solo para quien organiza' })).toBeVisible();
  });
});

test('a profile is made, renamed and carried to other devices by its link', async ({ openDevice }) => {
  const name = '<b>Ñoño</b>';
  const phone = await openDevice('phone', '/perfil');
  await phone.getByLabel('Tu apodo').fill('Ana');
  await checkScreen(phone, 'nickname');
  await phone.getByRole('button', { name: 'Continuar' }).click();
  await expect(phone.getByRole('heading', { name: 'Ana' })).toBeVisible();
  await phone.getByLabel('Tu apodo').fill(name);
  await phone.getByRole('button', { name: 'Guardar apodo' }).click();
  await expect(phone.getByRole('heading', { name })).toBeVisible();

  await phone.getByRole('button', { name: 'Mostrar el QR' }).click();
  const link = await phone.getByText('/perfil#k=').innerText();
  await phone.getByRole('button', { name: 'Copiar enlace' }).click();
  await expect(phone.getByText('Enlace copiado')).toBeVisible();
  await checkScreen(phone, 'profile');

  const tablet = await openDevice('tablet', link);
  await expect(tablet.getByRole('heading', { name })).toBeVisible();
  await expect(tablet).toHaveURL('/perfil');

  const betosLaptop = await openDevice('laptop', link, { profile: 'Beto' });
  await betosLaptop.getByRole('button', { name: 'Seguir como Beto' }).click();
  await expect(betosLaptop.getByRole('heading', { name: 'Beto' })).toBeVisible();
  await betosLaptop.goto(link.slice(0, -1));
  await betosLaptop.getByRole('button', { name: 'Usar el perfil del enlace' }).click();
  await expect(betosLaptop.getByRole('alert')).toContainText('no vale');
  await betosLaptop.goto(link);
  await betosLaptop.getByRole('button', { name: 'Usar el perfil del enlace' }).click();
  await expect(betosLaptop.getByRole('heading', { name })).toBeVisible();
});
