export interface Random {
  /** Uniform in [0, 1). */
  next(): number;
  /** Uniform integer, both ends included. */
  integer(lowest: number, highest: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** A shuffled copy. */
  shuffle<Item>(items: readonly Item[]): Item[];
  uuid(): string;
}

const WARM_UP_DRAWS = 16;

/** A repeatable stream (the sfc32 generator) from up to four 32-bit integers. */
export function createRandom(...seed: readonly number[]): Random {
  let [a = 0, b = 0, c = 0, counter = 1] = seed;

  function word(): number {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  }
  // Close seeds give close first draws until the state has mixed.
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) word();

  const next = (): number => word() / 2 ** 32;
  const integer = (lowest: number, highest: number): number => lowest + Math.floor(next() * (highest - lowest + 1));

  return {
    next,
    integer,
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new RangeError('Cannot pick from an empty list');
      return items[integer(0, items.length - 1)] as Item;
    },
    shuffle<Item>(items: readonly Item[]): Item[] {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = integer(0, last);
        [shuffled[last], shuffled[other]] = [shuffled[other] as Item, shuffled[last] as Item];
      }
      return shuffled;
    },
    uuid: () =>
      'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (digit) =>
        (digit === 'x' ? integer(0, 15) : integer(8, 11)).toString(16),
      ),
  };
}
