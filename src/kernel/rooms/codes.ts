import { randomInt } from 'node:crypto';

/** Without I, L, O, 0 and 1, which look alike. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const CODE_LENGTH = 6;

export function makeCode(length = CODE_LENGTH): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** A code as it is stored, or null for text that cannot be one. */
export function parseCode(text: string): string | null {
  const code = text.trim().toUpperCase();
  return /^[A-Z0-9]{1,32}$/.test(code) ? code : null;
}
