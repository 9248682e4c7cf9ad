import { expect, type Locator, type Page } from '@playwright/test';
import type { BattleState } from '../../../src/games/arena/rules/types.ts';

export const targetsOn = (page: Page): Locator => page.getByRole('group', { name: 'Objetivo' }).getByRole('button');

export function battleIdOn(page: Page): string {
  return new URL(page.url()).pathname.split('/').at(-1) ?? '';
}

/** Every bar on the screen says what the server says. */
export async function expectBars(page: Page, { slots }: BattleState): Promise<void> {
  const shown = () =>
    page
      .getByRole('meter')
      .evaluateAll((bars) => bars.map((bar) => `${bar.ariaLabel} ${bar.ariaValueNow}/${bar.ariaValueMax}`).sort());
  await expect
    .poll(shown)
    .toEqual(slots.map(({ name, currentHp, maxHp }) => `Vida de ${name} ${currentHp}/${maxHp}`).sort());
}
