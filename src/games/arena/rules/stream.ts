/** The battle's one source of luck. Each call takes exactly one draw. */
export interface Stream {
  chance(probability: number): boolean;
  /** An index into a list of this length. */
  pick(length: number): number;
}

/** The 128 bits of a seeded stream, as 32-bit integers. Whoever sees them knows every roll to come. */
export type StreamState = [number, number, number, number];

const WARM_UP_DRAWS = 12;

/** The sfc32 generator, with a state that can be saved. */
export class SeededStream implements Stream {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  static restore([a, b, c, counter]: Readonly<StreamState>): SeededStream {
    return new SeededStream().load(a, b, c, counter);
  }

  /** From a safe integer, or from four 32-bit integers where players must not be able to guess it. */
  static from(seed: number | readonly number[]): SeededStream {
    if (typeof seed === 'number') return new SeededStream().reseed(seed, 0);
    const [a = 0, b = 0, c = 0, counter = 1] = seed;
    return new SeededStream().load(a, b, c, counter).warmUp();
  }

  /** Starts again as one of a seed's many independent streams. */
  reseed(seed: number, branch: number): this {
    return this.load(branch, seed, Math.floor(seed / 2 ** 32), 1 + Math.floor(branch / 2 ** 32)).warmUp();
  }

  save(): StreamState {
    return [this.a, this.b, this.c, this.counter];
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick(length: number): number {
    return (this.next() * length) | 0;
  }

  private next(): number {
    const { a, b, c, counter } = this;
    const word = (a + b + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + word) | 0;
    // A literal, because the bundler turns named constants into variables and this into a real division.
    return (word >>> 0) / 2 ** 32;
  }

  private load(a: number, b: number, c: number, counter: number): this {
    this.a = a | 0;
    this.b = b | 0;
    this.c = c | 0;
    this.counter = counter | 0;
    return this;
  }

  // Close seeds give close first draws until the state has mixed.
  private warmUp(): this {
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) this.next();
    return this;
  }
}
