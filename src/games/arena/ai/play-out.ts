import type { Battle, Choice } from '../rules/model.ts';
import { actorOf } from '../rules/team.ts';
import { playTurn, skipTurn } from '../rules/turn.ts';

/** Decides for the actor, who is not stunned. It writes into `choice`, so that a decision allocates nothing. */
export type Policy = (battle: Battle, choice: Choice) => void;

/** Plays a battle to its end, and returns how many turns that took. */
export function playOut(battle: Battle, attacker: Policy, defender: Policy): number {
  const choice: Choice = { abilityIndex: 0, targetIndex: 0 };
  let turns = 0;
  for (; battle.winnerSide === null; turns++) {
    const actor = actorOf(battle);
    if (actor.isStunned) {
      skipTurn(battle);
      continue;
    }
    if (actor.team === battle.attacker) attacker(battle, choice);
    else defender(battle, choice);
    playTurn(battle, choice);
  }
  return turns;
}
