import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { VIEWPORTS } from './devices.ts';

/** Waits for fonts and layout, and ends entrances at once: half-faded text would be measured as faint. */
async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
    }
  });
}

/** From the top, or whatever is fixed would be drawn in the middle of the page. */
async function saveScreenshot(page: Page, path: string): Promise<void> {
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path, fullPage: true });
}

async function seriousFaults(page: Page): Promise<string[]> {
  // Sending axe to the page is most of a check's cost, so a page that has it gets an empty script instead.
  const hasAxe = await page.evaluate(() => 'axe' in window);
  // Legacy mode spares axe a second page, and ours have no frames.
  const { violations } = await new AxeBuilder({ page, ...(hasAxe && { axeSource: ';' }) })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
}

async function expectNoSidewaysScroll(page: Page, name: string): Promise<void> {
  const overflow = () =>
    page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  await expect.poll(overflow, `${name} scrolls sideways at ${page.viewportSize()?.width} px`).toBeLessThanOrEqual(0);
}

/**
 * Asserts that the page as it stands has no serious accessibility fault, and scrolls sideways neither at its own
 * size nor on a phone. With `SCREENSHOTS=folder` it also saves `NAME-phone.png` and the three other sizes.
 */
export async function checkScreen(page: Page, name: string): Promise<void> {
  const own = page.viewportSize() ?? VIEWPORTS.laptop;
  const folder = process.env.SCREENSHOTS;
  for (const [kind, viewport] of Object.entries(folder ? VIEWPORTS : { phone: VIEWPORTS.phone })) {
    await page.setViewportSize(viewport);
    await settle(page);
    if (folder) await saveScreenshot(page, join(folder, `${name}-${kind}.png`));
    await expectNoSidewaysScroll(page, name);
  }
  await page.setViewportSize(own);
  await settle(page);
  await expectNoSidewaysScroll(page, name);
  expect(await seriousFaults(page), `Accessibility of ${name}`).toEqual([]);
}
