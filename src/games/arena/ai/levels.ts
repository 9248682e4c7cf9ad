import { refuse } from '../messages/rule-refusals.ts';
import type { Battle, Choice } from '../rules/model.ts';
import { toMove } from '../rules/moves.ts';
import type { AiLevel, Move } from '../rules/types.ts';
import { chooseClassic } from './classic.ts';
import { chooseMaster } from './master.ts';
import type { Policy } from './play-out.ts';
import { chooseTactical } from './tactical.ts';

export const AI_LEVELS = ['classic', 'tactical', 'master'] as const satisfies readonly AiLevel[];

export function policyOf(level: AiLevel, seed: number): Policy {
  if (level === 'master') return (battle, choice) => chooseMaster(battle, choice, seed);
  return level === 'tactical' ? chooseTactical : chooseClassic;
}

/** The AI's move for whoever acts now. It depends on the visible position and `seed`, never on the battle's stream. */
export function chooseMove(battle: Battle, level: AiLevel, seed = 0): Move {
  if (battle.winnerSide !== null) throw refuse.BATTLE_OVER();
  const choice: Choice = { abilityIndex: 0, targetIndex: 0 };
  policyOf(level, seed)(battle, choice);
  return toMove(battle, choice);
}
