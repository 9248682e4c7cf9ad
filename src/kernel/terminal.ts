import { type Locale, pickLocale } from '../core/messages.ts';

/** The language of messages on the terminal: Spanish, unless the environment asks for English. */
export function terminalLocale(): Locale {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return pickLocale([LC_ALL || LC_MESSAGES || LANG || '']);
}
