import type { Stream } from './stream.ts';

/** A stream that, run after run of the same code, takes every way that the draws could fall. */
export class BranchingStream implements Stream {
  /** How likely the current run is. */
  probability = 1;
  private depth = 0;
  private readonly path: { taken: number; ways: number }[] = [];

  chance(probability: number): boolean {
    if (probability <= 0 || probability >= 1) return probability >= 1;
    const succeeds = this.branch(2) === 0;
    this.probability *= succeeds ? probability : 1 - probability;
    return succeeds;
  }

  pick(length: number): number {
    this.probability /= length;
    return this.branch(length);
  }

  /** Prepares the next run. False when every way has been taken. */
  nextRun(): boolean {
    this.probability = 1;
    this.depth = 0;
    for (let fork = this.path.at(-1); fork !== undefined; fork = this.path.at(-1)) {
      if (++fork.taken < fork.ways) return true;
      this.path.pop();
    }
    return false;
  }

  private branch(ways: number): number {
    const fork = this.path[this.depth] ?? { taken: 0, ways };
    this.path[this.depth++] = fork;
    return fork.taken;
  }
}
