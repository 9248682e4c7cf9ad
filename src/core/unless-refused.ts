import { Refusal } from './refusal.ts';

/** Null if it is refused with one of these codes, as when a room moved on or was deleted meanwhile. */
export async function unlessRefused<Value>(attempt: Promise<Value>, ...codes: string[]): Promise<Value | null> {
  try {
    return await attempt;
  } catch (error) {
    if (error instanceof Refusal && codes.includes(error.code)) return null;
    throw error;
  }
}
