import { copyBattle, rewind } from '../rules/copy.ts';
import type { Battle, Choice, Team } from '../rules/model.ts';
import { legalChoices } from '../rules/moves.ts';
import { actorOf } from '../rules/team.ts';
import { playTurn } from '../rules/turn.ts';
import type { Side } from '../rules/types.ts';
import { chooseClassic } from './classic.ts';
import { PairedLuck } from './paired-luck.ts';
import { playOut } from './play-out.ts';
import { chooseTactical } from './tactical.ts';

export const M = { budget: 30000, margin: 1, every: 4, cost: 4 };

interface Candidate {
  choice: Choice;
  score: number;
}

/**
 * Monte Carlo with successive halving: plays every candidate out many times, drops the worse half, and repeats.
 * Each pass gives all candidates the same luck, so that their scores differ by the move alone.
 */
export function chooseMaster(battle: Battle, choice: Choice, seed: number): void {
  const stream = new PairedLuck(battle);
  const copy = copyBattle(battle, stream);
  const { side } = actorOf(battle).team;
  let candidates: Candidate[] = legalChoices(battle).map((legal) => ({ choice: legal, score: 0 }));
  const turnsPerStage = M.budget / Math.ceil(Math.log2(candidates.length));
  let pass = 0;
  while (candidates.length > 1) {
    for (let turns = 0; turns < turnsPerStage; pass++) {
      for (const candidate of candidates) {
        stream.begin(copy, seed, pass);
        rewind(copy, battle);
        playTurn(copy, candidate.choice);
        turns += M.cost + playOn(copy, side, pass);
        candidate.score += outcomeFor(copy[side]);
      }
    }
    candidates = candidates.sort((one, other) => other.score - one.score).slice(0, Math.ceil(candidates.length / 2));
  }
  Object.assign(choice, candidates[0]?.choice);
}

/** The rival's skill is unknown, so some passes expect a careful one. */
function playOn(battle: Battle, side: Side, pass: number): number {
  const rival = pass % M.every === M.every - 1 ? chooseTactical : chooseClassic;
  return side === 'attacker' ? playOut(battle, chooseTactical, rival) : playOut(battle, rival, chooseTactical);
}

/** The margin tells moves apart where all of them win, or all lose. */
function outcomeFor(team: Team): number {
  const won = team.battle.winnerSide === team.side ? 1 : 0;
  return won + M.margin * (healthShare(team) - healthShare(team.enemy));
}

function healthShare({ members }: Team): number {
  let share = 0;
  for (const { currentHp, maxHp } of members) share += currentHp / maxHp;
  return share / members.length;
}
