import { expect, type Page } from '@playwright/test';

/** Runs in the page. Announcements and alerts leave after a few seconds, which a stalled test could miss. */
export function noteWhatIsSaid(): void {
  const said = new Set<string | null>();
  Object.assign(window, { said });
  new MutationObserver(() => {
    for (const { textContent } of document.querySelectorAll('[data-testid=announcements] > *, [role=alert]')) {
      said.add(textContent);
    }
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

/** The page has told screen readers this at some time since it was loaded. */
export async function expectSaid(page: Page, text: string): Promise<void> {
  await expect.poll(() => page.evaluate(() => [...Reflect.get(window, 'said')].join('\n'))).toContain(text);
}
