import { fitsLetter, type HintType, type Letter } from './alphabet.ts';

export type DefinitionFault = 'noWord' | 'noDefinition' | 'doesNotStart' | 'lacksLetter';

interface Definition {
  letter: Letter;
  word: string;
  definition: string;
  hint_type: HintType;
  active: boolean;
}

/** Why a definition cannot be saved. An inactive one is never played, so it may be unfinished. */
export function faultOf({ letter, word, definition, hint_type, active }: Definition): DefinitionFault | null {
  if (!active) return null;
  if (word.trim() === '') return 'noWord';
  if (definition.trim() === '') return 'noDefinition';
  if (fitsLetter(word, letter, hint_type)) return null;
  return hint_type === 'E' ? 'doesNotStart' : 'lacksLetter';
}
