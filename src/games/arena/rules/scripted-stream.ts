import { refuse } from '../messages/rule-refusals.ts';
import type { Stream } from './stream.ts';

/** Draws written out beforehand. Running out of them throws a refusal. */
export class ScriptedStream implements Stream {
  constructor(
    readonly draws: readonly number[],
    public used = 0,
  ) {}

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick(length: number): number {
    return Math.floor(this.next() * length);
  }

  private next(): number {
    const draw = this.draws[this.used];
    if (draw === undefined) throw refuse.OUT_OF_DRAWS(this.draws.length);
    this.used++;
    return draw;
  }
}
