import type { AuraHooks, AuraRecord, ResolvedHooks } from '../model.ts';
import type { Archetype, AuraTier } from '../types.ts';

interface AuraDefinition<Id, Params> {
  id: Id;
  tier: AuraTier;
  /** The numbers that both the hooks and the player's text are made from. */
  params: Params;
  hooks(params: Params): Partial<AuraHooks>;
}

/** Spelt out, not spread, so that the engine reads every aura's hooks from objects of one shape. */
function resolve(hooks: Partial<AuraHooks>): ResolvedHooks {
  return {
    applyInitAuras: hooks.applyInitAuras,
    applyAfterInitAuras: hooks.applyAfterInitAuras,
    applyRoundStartHooks: hooks.applyRoundStartHooks,
    applyOnTurnEndHooks: hooks.applyOnTurnEndHooks,
    applyOnActionHooks: hooks.applyOnActionHooks,
    applyOnDeathHooks: hooks.applyOnDeathHooks,
    applyOnCritReceivedHooks: hooks.applyOnCritReceivedHooks,
    applyOnHitHooks: hooks.applyOnHitHooks,
    applyOnHealHooks: hooks.applyOnHealHooks,
    checkSurvival: hooks.checkSurvival,
    modifyOutgoingDamage: hooks.modifyOutgoingDamage,
    modifyIncomingDamage: hooks.modifyIncomingDamage,
    modifyHealing: hooks.modifyHealing,
    modifyAgility: hooks.modifyAgility,
    modifyInitiative: hooks.modifyInitiative,
    tryEvade: hooks.tryEvade,
    tryResistStun: hooks.tryResistStun,
    tryReflectDebuff: hooks.tryReflectDebuff,
    applyChainLightning: hooks.applyChainLightning,
    trySingularidadPlasma: hooks.trySingularidadPlasma,
  };
}

type DefineAura = <const Id extends string, Params extends Record<string, number>>(
  definition: AuraDefinition<Id, Params>,
) => AuraRecord<Id, Params>;

export function auraDefiner(archetype: Archetype): DefineAura {
  return ({ id, tier, params, hooks }) => ({
    id,
    archetype,
    tier,
    params,
    hooks: resolve(hooks(params)),
  });
}
