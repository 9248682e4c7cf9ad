import { looksLikeWord, sampleOf, shareOf } from './cells.ts';
import type { Grid } from './grid.ts';
import { namesQuestion, statedRole } from './names.ts';
import type { BankDefinition, Mapping } from './shapes.ts';

const PROSE = /\p{L}[,.:]? [\p{L}\d¿"“«]/u;

/** Any JSON or XML has two fields of text. Unless they are named as a bank's are, they must read like one. */
export function isPlausibleBank({ names, rows }: Grid, mapping: Mapping, definitions: BankDefinition[]): boolean {
  if (namesQuestion(names, statedRole)) return true;

  const sample = sampleOf(definitions);
  if (mapping.letter !== null && shareOf(sample, ({ active }) => active) > 0.7) return true;
  return (
    definitions.length > Math.max(1, rows.length * 0.7) &&
    new Set(sample.map(({ word }) => word)).size > sample.length / 3 &&
    shareOf(sample, ({ word, definition }) => looksLikeWord(word) && PROSE.test(definition)) > 0.6
  );
}
