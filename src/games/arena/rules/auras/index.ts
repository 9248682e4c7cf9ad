import { ARCHETYPE_TRAITS } from '../archetypes.ts';
import type { AuraRecord } from '../model.ts';
import type { Therian } from '../types.ts';
import { AQUATIC_AURAS } from './aquatic.ts';
import { ELECTRIC_AURAS } from './electric.ts';
import { FOREST_AURAS } from './forest.ts';
import { VOLCANIC_AURAS } from './volcanic.ts';

export const AURAS = [...FOREST_AURAS, ...VOLCANIC_AURAS, ...AQUATIC_AURAS, ...ELECTRIC_AURAS];

const aurasById = new Map<unknown, AuraRecord>(AURAS.map((aura) => [aura.id, aura]));

/** The aura that a Therian gives its team when it leads. */
export function auraOf({ auraId, archetype }: Pick<Therian, 'auraId' | 'archetype'>): AuraRecord {
  return aurasById.get(auraId) ?? (aurasById.get(ARCHETYPE_TRAITS[archetype].defaultAuraId) as AuraRecord);
}
