import { isReady } from '../rules/cooldowns.ts';
import { baseDamage, healAmount, rawDamage } from '../rules/formulas.ts';
import type { Ability, Battle, Choice, Fighter } from '../rules/model.ts';
import { actorOf } from '../rules/team.ts';

// A move is worth the share of a fighter's remaining life that it takes or gives, times that fighter's threat.
// The weights were tuned against the classic AI with `arena simulate --mirror`.
const KNOCKOUT_BONUS = 0.3;
const STUN_BONUS = 0.19;
const WEAKEN_BONUS = 0.1;
const HEAL_WEIGHT = 1.2;
const BACKLASH_WEIGHT = 0.9;
/** Spread damage leaves more enemies standing. */
const AREA_WEIGHT = 0.88;
/** Added to remaining life, so that a last sliver of it does not outweigh everything else. */
const ENEMY_PADDING_HP = 20;
const ALLY_PADDING_HP = 90;
/** Stands for the auras and critical hits that the estimate leaves out. */
const DAMAGE_ALLOWANCE = 1.09;

/** Looks one move ahead: focuses fire, finishes off, stuns the dangerous and heals whoever needs it most. */
export function chooseTactical(battle: Battle, choice: Choice): void {
  const actor = actorOf(battle);
  let bestScore = Number.NEGATIVE_INFINITY;
  for (let abilityIndex = 0; abilityIndex < actor.abilities.length; abilityIndex++) {
    if (!isReady(actor, abilityIndex)) continue;
    const ability = actor.abilities[abilityIndex] as Ability;
    const { members } = ability.target === 'single' || ability.target === 'all' ? actor.team.enemy : actor.team;
    for (let index = 0; index < members.length; index++) {
      const target = members[index] as Fighter;
      if (!isWorthScoring(actor, ability, target)) continue;
      const score = ability.target === 'all' ? scoreOnAll(actor, ability, members) : scoreOn(actor, ability, target);
      if (score > bestScore) {
        bestScore = score;
        choice.abilityIndex = abilityIndex;
        choice.targetIndex = target.slotIndex;
      }
      if (ability.target === 'all') break;
    }
  }
}

function isWorthScoring(actor: Fighter, ability: Ability, target: Fighter): boolean {
  return ability.target === 'self' ? target === actor : target.currentHp > 0;
}

function scoreOnAll(actor: Fighter, ability: Ability, enemies: Fighter[]): number {
  let sum = 0;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index] as Fighter;
    if (enemy.currentHp > 0) sum += scoreOn(actor, ability, enemy);
  }
  return sum * AREA_WEIGHT;
}

function scoreOn(actor: Fighter, ability: Ability, target: Fighter): number {
  if (ability.power > 0) return scoreHit(actor, ability, target);
  if (ability.healing > 0) {
    return HEAL_WEIGHT * worthTo(target, Math.min(healAmount(actor, ability), target.maxHp - target.currentHp));
  }
  return ability.effect?.stat === 'damage' && target.weakness === 1 ? WEAKEN_BONUS * threatOf(target) : 0;
}

function scoreHit(actor: Fighter, ability: Ability, target: Fighter): number {
  const damage = rawDamage(actor, ability, target) * target.damageTaken;
  const life = target.currentHp + target.shieldHp;
  let share = Math.min(damage, life) / (life + ENEMY_PADDING_HP);
  if (damage * DAMAGE_ALLOWANCE >= life) share += KNOCKOUT_BONUS;
  else if (ability.stunTurns > 0 && !target.isStunned) share += STUN_BONUS;
  return share * threatOf(target) - BACKLASH_WEIGHT * worthTo(actor, damage * target.reflects);
}

function worthTo(ally: Fighter, hp: number): number {
  return (hp * threatOf(ally)) / (ally.currentHp + ally.shieldHp + ALLY_PADDING_HP);
}

function threatOf(fighter: Fighter): number {
  return baseDamage(fighter.startAgility);
}
