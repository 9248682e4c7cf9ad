import { copyBattle, rewind } from '../rules/copy.ts';
import type { Battle, Choice, Team } from '../rules/model.ts';
import { legalChoices } from '../rules/moves.ts';
import { ScriptedStream } from '../rules/scripted-stream.ts';
import { actorOf } from '../rules/team.ts';
import { playTurn } from '../rules/turn.ts';
import type { Side } from '../rules/types.ts';
import { chooseClassic } from './classic.ts';
import { PairedLuck } from './paired-luck.ts';
import { playOut } from './play-out.ts';
import { chooseTactical } from './tactical.ts';

/** The work of one decision, in simulated turns. It is a count and not a time, so that moves repeat. */
const BUDGET_TURNS = 40_000;
/** What rewinding and scoring a playout costs, in turns. */
const PLAYOUT_COST_TURNS = 4;
/** The lead in health that earns half of the margin's bonus. */
const CLEAR_LEAD = 0.1;

interface Candidate {
  choice: Choice;
  score: number;
}

/**
 * Monte Carlo with successive halving: plays every candidate out many times, drops the worse half, and repeats.
 * Each pass gives all candidates the same luck, so that their scores differ by the move alone.
 */
export function chooseMaster(battle: Battle, choice: Choice, seed: number): void {
  const copy = copyBattle(battle, new ScriptedStream([]));
  const luck = new PairedLuck(copy, seed);
  copy.stream = luck;
  const { side } = actorOf(battle).team;
  let candidates: Candidate[] = legalChoices(battle).map((legal) => ({ choice: legal, score: 0 }));
  const turnsPerStage = BUDGET_TURNS / Math.ceil(Math.log2(candidates.length));
  let pass = 0;
  while (candidates.length > 1) {
    for (let turns = 0; turns < turnsPerStage; pass++) {
      for (const candidate of candidates) {
        luck.begin(pass);
        rewind(copy, battle);
        playTurn(copy, candidate.choice);
        turns += PLAYOUT_COST_TURNS + playOn(copy, side);
        candidate.score += outcomeFor(copy[side]);
      }
    }
    candidates = candidates.sort((one, other) => other.score - one.score).slice(0, Math.ceil(candidates.length / 2));
  }
  Object.assign(choice, candidates[0]?.choice);
}

/** Imagines itself playing tactically against the classic AI. */
function playOn(battle: Battle, side: Side): number {
  return side === 'attacker'
    ? playOut(battle, chooseTactical, chooseClassic)
    : playOut(battle, chooseClassic, chooseTactical);
}

/** The margin tells moves apart where all of them win, or all lose. */
function outcomeFor(team: Team): number {
  const won = team.battle.winnerSide === team.side ? 1 : 0;
  const lead = healthShare(team) - healthShare(team.enemy);
  return won + lead / (CLEAR_LEAD + Math.abs(lead));
}

function healthShare({ members }: Team): number {
  let share = 0;
  for (const member of members) share += member.currentHp / member.maxHp;
  return share / members.length;
}
