import type { Ability, AbilityParams } from './model.ts';
import type { Archetype } from './types.ts';

interface AbilityDefinition<Id>
  extends Pick<Ability, 'archetype' | 'kind'>,
    Partial<Pick<Ability, 'target' | 'cooldown'>> {
  id: Id;
  params: Partial<AbilityParams>;
}

function defineAbility<const Id extends string>(definition: AbilityDefinition<Id>): Ability<Id> {
  const { id, archetype, kind, target = 'self', cooldown = 0, params } = definition;
  const {
    power = 0,
    healing = 0,
    stunTurns = 0,
    effect = null,
    reflects = 0,
    damageTaken = 1,
    winsTies = false,
  } = params;
  return { id, archetype, kind, target, cooldown, power, healing, stunTurns, effect, reflects, damageTaken, winsTies };
}

function defineInnate<const Of extends Archetype>(archetype: Of): Ability<`basic_${Of}`> {
  return defineAbility({ id: `basic_${archetype}`, archetype, kind: 'innate', target: 'single', params: { power: 1 } });
}

export const INNATES = {
  forestal: defineInnate('forestal'),
  volcanico: defineInnate('volcanico'),
  acuatico: defineInnate('acuatico'),
  electrico: defineInnate('electrico'),
};

export const EQUIPPABLE_ABILITIES = [
  defineAbility({
    id: 'for_regen',
    archetype: 'forestal',
    kind: 'active',
    target: 'self',
    cooldown: 3,
    params: { healing: 1 },
  }),
  defineAbility({
    id: 'for_enred',
    archetype: 'forestal',
    kind: 'active',
    target: 'single',
    cooldown: 4,
    params: { effect: { type: 'debuff', stat: 'agility', value: -0.25, turnsRemaining: 2 } },
  }),
  defineAbility({ id: 'for_espinas', archetype: 'forestal', kind: 'passive', params: { reflects: 0.15 } }),

  defineAbility({
    id: 'ele_rayo',
    archetype: 'electrico',
    kind: 'active',
    target: 'single',
    cooldown: 5,
    params: { power: 0.8, stunTurns: 1 },
  }),
  defineAbility({
    id: 'ele_sobre',
    archetype: 'electrico',
    kind: 'active',
    target: 'self',
    cooldown: 4,
    params: { effect: { type: 'buff', stat: 'agility', value: 0.3, turnsRemaining: 2 } },
  }),
  defineAbility({ id: 'ele_cond', archetype: 'electrico', kind: 'passive', params: { winsTies: true } }),

  defineAbility({
    id: 'acu_marea',
    archetype: 'acuatico',
    kind: 'active',
    target: 'ally',
    cooldown: 3,
    params: { healing: 1 },
  }),
  defineAbility({
    id: 'acu_tsun',
    archetype: 'acuatico',
    kind: 'active',
    target: 'all',
    cooldown: 5,
    params: { power: 0.6 },
  }),
  defineAbility({ id: 'acu_fluid', archetype: 'acuatico', kind: 'passive', params: { damageTaken: 0.85 } }),

  defineAbility({
    id: 'vol_erup',
    archetype: 'volcanico',
    kind: 'active',
    target: 'all',
    cooldown: 4,
    params: { power: 0.6 },
  }),
  defineAbility({
    id: 'vol_intim',
    archetype: 'volcanico',
    kind: 'active',
    target: 'all',
    cooldown: 4,
    params: { effect: { type: 'debuff', stat: 'damage', value: -0.2, turnsRemaining: 2 } },
  }),
  defineAbility({ id: 'vol_aura', archetype: 'volcanico', kind: 'passive', params: { reflects: 0.2 } }),
];

export const ABILITIES = [...Object.values(INNATES), ...EQUIPPABLE_ABILITIES];
export type AbilityId = (typeof ABILITIES)[number]['id'];

const abilitiesById = new Map<string, Ability>(ABILITIES.map((ability) => [ability.id, ability]));

export function findAbility(abilityId: string): Ability | undefined {
  return abilitiesById.get(abilityId);
}
