import type { Battle } from '../rules/model.ts';
import type { Stream } from '../rules/stream.ts';

/**
 * The search's own stream. A draw depends on the pass, the turn and its place in that turn, not on earlier draws.
 * So two playouts of one pass get the same blocks and critical hits even after their moves part ways.
 */
export class PairedLuck implements Stream {
  private pass = 0;
  private turn = -1;
  private drawsThisTurn = 0;

  constructor(
    private readonly battle: Battle,
    private readonly seed: number,
  ) {}

  begin(pass: number): void {
    this.pass = mix(mix(this.seed) + pass);
    this.turn = -1;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick(length: number): number {
    return (this.next() * length) | 0;
  }

  private next(): number {
    const turn = this.battle.round * this.battle.slots.length + this.battle.turnIndex;
    this.drawsThisTurn = turn === this.turn ? this.drawsThisTurn + 1 : 0;
    this.turn = turn;
    return (mix(this.pass + turn * 64 + this.drawsThisTurn) >>> 0) / 2 ** 32;
  }
}

/** The finaliser of MurmurHash3: every bit of the input sways every bit of the output. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
