import type { Reading } from './read.ts';

export type FileFormat = 'inventario' | 'foundry' | 'dndbeyond' | 'roll20' | 'spreadsheet';

/** What a file says of its owner. Null is unknown. */
export interface ImportedCharacter {
  name: string | null;
  strength: number | null;
  dexterity: number | null;
  proficiencyBonus: number | null;
}

export interface Imported extends Reading {
  format: FileFormat;
  character: ImportedCharacter;
}
