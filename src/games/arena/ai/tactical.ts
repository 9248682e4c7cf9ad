import { isReady } from '../rules/cooldowns.ts';
import { baseDamage, healAmount, rawDamage } from '../rules/formulas.ts';
import type { Ability, Battle, Choice, Fighter } from '../rules/model.ts';
import { actorOf } from '../rules/team.ts';

// Everything is scored in "damage that the enemy will not deal, or that we will".
export const W = {
  focus: 1,
  kill: 0.5,
  stun: 0.7,
  heal: 0.6,
  effect: 0.5,
  reflect: 0.6,
  pad: 30,
  area: 0.8,
  healPad: 60,
  curve: 0,
};

/** Scores every legal move one turn deep: focuses fire, finishes off, stuns the dangerous and heals whoever needs it. */
export function chooseTactical(battle: Battle, choice: Choice): void {
  const actor = actorOf(battle);
  let bestScore = Number.NEGATIVE_INFINITY;
  for (let abilityIndex = 0; abilityIndex < actor.abilities.length; abilityIndex++) {
    if (!isReady(actor, abilityIndex)) continue;
    const ability = actor.abilities[abilityIndex] as Ability;
    const { members } = ability.target === 'single' || ability.target === 'all' ? actor.team.enemy : actor.team;
    let sum = 0;
    for (let index = 0; index < members.length; index++) {
      const target = members[index] as Fighter;
      if (target.currentHp === 0 || (ability.target === 'self' && target !== actor)) continue;
      const value = scoreOn(actor, ability, target);
      sum += value;
      const score = ability.target === 'all' ? sum * W.area : value;
      if (score <= bestScore) continue;
      bestScore = score;
      choice.abilityIndex = abilityIndex;
      choice.targetIndex = target.slotIndex;
    }
  }
}

function scoreOn(actor: Fighter, ability: Ability, target: Fighter): number {
  if (ability.power > 0) return scoreHit(actor, ability, target);
  if (ability.healing > 0) {
    const healed = Math.min(healAmount(actor, ability), target.maxHp - target.currentHp);
    return (W.heal * healed * threatOf(target)) / (target.currentHp + target.shieldHp + W.healPad);
  }
  return 0;
}

function scoreHit(actor: Fighter, ability: Ability, target: Fighter): number {
  const damage = rawDamage(actor, ability, target) * target.damageTaken;
  const health = target.currentHp + target.shieldHp;
  const threat = threatOf(target);
  const backlash =
    (W.reflect * damage * target.reflects * threatOf(actor)) / (actor.currentHp + actor.shieldHp + W.healPad);
  const progress = (Math.min(damage, health) * threat) / (health + W.pad);
  if (damage >= health) return progress + W.kill * threat - backlash;
  return progress + (ability.stunTurns > 0 && !target.isStunned ? W.stun * threat * 0.2 : 0) - backlash;
}

function threatOf(fighter: Fighter): number {
  return baseDamage(fighter.startAgility);
}
