import { looksLikeWord, sampleOf, shareOf } from './cells.ts';
import type { Grid } from './grid.ts';
import { namesQuestion, statedRole } from './names.ts';
import type { BankDefinition, Mapping } from './shapes.ts';

const PROSE = /\p{L}[,.:]? [\p{L}\d¿"“«]/u;
/** Brackets, calls, paths, addresses, flags and statement ends: what programs and settings are made of. */
const MACHINE_TEXT = /[{}<>\\`]|\w_\w|\w\(\S|^\.{0,2}\/\w|:\/\/|\w@\w|[a-z]{2}\.[a-z]{2}|^--\w|;$/;

/** Almost any file can be cut into two fields of text. Unless they are named as a bank's are, they must read like one. */
export function isPlausibleBank(grid: Grid, mapping: Mapping, definitions: BankDefinition[], isTree = false): boolean {
  if (namesQuestion(grid.names, statedRole)) return true;

  const sample = sampleOf(definitions);
  if (mapping.letter !== null && shareOf(sample, ({ active }) => active) > 0.7) return true;
  if (new Set(sample.map(({ word }) => word)).size <= sample.length / 3) return false;
  // Rows and lines get the benefit of the doubt, as "perro;dog" and "7 x 8;56" are questions too.
  if (!isTree) return shareOf(sample, isMachineMade) < 0.4;
  return (
    definitions.length > Math.max(1, grid.rows.length * 0.7) &&
    shareOf(sample, ({ word, definition }) => looksLikeWord(word) && PROSE.test(definition)) > 0.6
  );
}

function isMachineMade({ word, definition }: BankDefinition): boolean {
  return word === definition || MACHINE_TEXT.test(word) || MACHINE_TEXT.test(definition);
}
