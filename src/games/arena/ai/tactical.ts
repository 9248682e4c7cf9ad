import { isReady } from '../rules/cooldowns.ts';
import type { Ability, Battle, Choice, Fighter } from '../rules/model.ts';
import { actorOf } from '../rules/team.ts';
import { scoreOn, scoreOnAll } from './score.ts';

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
      if (!canAim(actor, ability, target)) continue;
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

function canAim(actor: Fighter, ability: Ability, target: Fighter): boolean {
  return ability.target === 'self' ? target === actor : target.currentHp > 0;
}
