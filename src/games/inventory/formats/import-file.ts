import type { Imported } from './imported.ts';
import { checkSize } from './json.ts';
import { type ReadOptions, readInventory } from './read.ts';

/** Reads any file that we know, recognised by its content. Rejects with a `Refusal` that names the cause. */
export async function importFile(bytes: Uint8Array, options: ReadOptions = {}): Promise<Imported> {
  checkSize(bytes.length);
  const character = { name: null, strength: options.strength ?? null, dexterity: null, proficiencyBonus: null };
  return { format: 'inventario', character, ...readInventory(new TextDecoder().decode(bytes), options) };
}
