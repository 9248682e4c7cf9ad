import type { Locale } from '../../../core/messages.ts';
import { scenarioTexts } from '../messages/scenario.ts';

/** Why a file could not be opened: in words for the usual causes, else the system's code. */
export function fileFault(error: unknown, locale: Locale): string {
  const code = String((error as NodeJS.ErrnoException).code);
  const faults: Record<string, string> = scenarioTexts[locale].fileFaults;
  return faults[code] ?? code;
}
