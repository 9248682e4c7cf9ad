import { addEffect } from './condition.ts';
import { healAmount } from './formulas.ts';
import { restoreHp, takeIndirectDamage } from './health.ts';
import { resolveHit } from './hit.ts';
import { noteResult, noteTrigger } from './journal.ts';
import type { Ability, Battle, Fighter } from './model.ts';
import type { ActiveEffect } from './types.ts';

/** Resolves an ability on each of its targets in turn, and then what they reflected. */
export function resolveAbility(battle: Battle, actor: Fighter, ability: Ability, targetIndex: number): void {
  const isOnAll = ability.target === 'all';
  const enemies = actor.team.enemy.members;
  const chosen = ability.target === 'self' ? actor : (battle.slots[targetIndex] as Fighter);
  let reflected = 0;
  for (let index = 0; index < (isOnAll ? enemies.length : 1); index++) {
    const target = isOnAll ? (enemies[index] as Fighter) : chosen;
    if (target.currentHp === 0) continue;
    if (ability.power > 0) reflected += resolveHit(battle, actor, ability, target);
    else if (ability.effect === null) heal(battle, actor, ability, target);
    else applyEffect(battle, actor, ability.effect, target);
  }
  if (reflected > 0) takeIndirectDamage(actor, reflected, 'reflect');
}

function heal({ journal }: Battle, actor: Fighter, ability: Ability, target: Fighter): void {
  const amount = healAmount(actor, ability);
  restoreHp(target, amount, 'heal');
  target.team.hooks.applyOnHealHooks?.(target, amount);
  if (journal !== null) noteResult(journal, target, { heal: amount });
}

function applyEffect({ journal }: Battle, actor: Fighter, effect: Readonly<ActiveEffect>, target: Fighter): void {
  addEffect(target, effect);
  if (effect.type === 'debuff' && target.team.hooks.tryReflectDebuff?.(target.team)) {
    addEffect(actor, effect);
    noteTrigger(target.team, actor);
  }
  if (journal !== null) noteResult(journal, target, { effect: { ...effect } });
}
