import type { AuraHooks, AuraRecord, ResolvedHooks } from '../model.ts';
import type { Archetype, AuraTier } from '../types.ts';

interface AuraDefinition<Id, Params> {
  id: Id;
  tier: AuraTier;
  /** The numbers that both the hooks and the player's text are made from. */
  params: Params;
  hooks(params: Params): Partial<AuraHooks>;
}

// Every aura gets every key in this order, so the engine reads hooks from objects of one shape.
const NO_HOOKS: ResolvedHooks = {
  applyInitAuras: undefined,
  applyAfterInitAuras: undefined,
  applyRoundStartHooks: undefined,
  applyOnTurnEndHooks: undefined,
  applyOnActionHooks: undefined,
  applyOnDeathHooks: undefined,
  applyOnCritReceivedHooks: undefined,
  applyOnHitHooks: undefined,
  applyOnHealHooks: undefined,
  checkSurvival: undefined,
  modifyOutgoingDamage: undefined,
  modifyIncomingDamage: undefined,
  modifyHealing: undefined,
  modifyAgility: undefined,
  modifyInitiative: undefined,
  tryEvade: undefined,
  tryResistStun: undefined,
  tryReflectDebuff: undefined,
  applyChainLightning: undefined,
  trySingularidadPlasma: undefined,
};

type DefineAura = <const Id extends string, Params extends Record<string, number>>(
  definition: AuraDefinition<Id, Params>,
) => AuraRecord<Id, Params>;

export function auraDefiner(archetype: Archetype): DefineAura {
  return ({ id, tier, params, hooks }) => ({
    id,
    archetype,
    tier,
    params,
    hooks: { ...NO_HOOKS, ...hooks(params) },
  });
}
