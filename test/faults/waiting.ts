import { setTimeout as sleep } from 'node:timers/promises';

/** Only something that is stuck takes this long, however busy the machine is. */
const PATIENCE_MS = 80_000;
const LOOK_EVERY_MS = 5;

/** Gives the first truthy result. */
export async function waitFor<Found>(
  what: string,
  look: () => Found | Promise<Found>,
): Promise<Exclude<NonNullable<Found>, false>> {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const found = await look();
    if (found) return found as Exclude<NonNullable<Found>, false>;
    await sleep(LOOK_EVERY_MS);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
