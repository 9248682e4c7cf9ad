import { policyOf } from '../ai/levels.ts';
import { playOut } from '../ai/play-out.ts';
import { startBattle } from '../rules/start.ts';
import { SeededStream } from '../rules/stream.ts';
import type { AiLevel } from '../rules/types.ts';
import { Matchmaker } from './matchmaker.ts';
import { countBattle, createTally, type Tally } from './tally.ts';

export interface Experiment {
  battles: number;
  seed: number;
  attackerAi: AiLevel;
  defenderAi: AiLevel;
  mirror: boolean;
}

const AI_SEEDS = 2 ** 30;

/** Plays numbered battles and counts them. A battle depends on the seed and its number alone. */
class Bench {
  readonly tally: Tally = createTally();
  private readonly stream = new SeededStream();
  private readonly matchmaker: Matchmaker;

  constructor(private readonly experiment: Experiment) {
    this.matchmaker = new Matchmaker(experiment.mirror);
  }

  play(battleNumber: number): void {
    const { stream, matchmaker, experiment } = this;
    stream.reseed(experiment.seed, battleNumber);
    const aiSeed = stream.pick(AI_SEEDS);
    const battle = startBattle(matchmaker.deal(stream), stream, null);
    const turns = playOut(battle, policyOf(experiment.attackerAi, aiSeed), policyOf(experiment.defenderAi, aiSeed));
    countBattle(this.tally, battle, turns, matchmaker);
  }
}

/** Threads take battles in batches of some milliseconds, so that they finish together. */
export function batchSize({ attackerAi, defenderAi }: Experiment): number {
  return attackerAi === 'master' || defenderAi === 'master' ? 1 : 500;
}

/** Plays batches until none is left. `batchesTaken` is a counter that all threads share. */
export function playShare(
  experiment: Experiment,
  batchesTaken: BigInt64Array,
  onProgress?: (battles: number) => void,
): Tally {
  const bench = new Bench(experiment);
  const size = batchSize(experiment);
  for (;;) {
    const first = Number(Atomics.add(batchesTaken, 0, 1n)) * size;
    if (first >= experiment.battles) return bench.tally;
    onProgress?.(first);
    const end = Math.min(first + size, experiment.battles);
    for (let battleNumber = first; battleNumber < end; battleNumber++) bench.play(battleNumber);
  }
}
