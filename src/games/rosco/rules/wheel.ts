export type Verdict = 'correct' | 'wrong' | 'pass';
export type Mark = 'pending' | 'correct' | 'wrong' | 'passed';
export type LetterStatus = Mark | 'current';

/** One player's way round the letters. It is stored with every command, so each letter is one character. */
export interface Wheel {
  readonly marks: string;
  /** The letter being played, or the next to be. */
  readonly at: number;
}

const SYMBOLS = { pending: '.', correct: '+', wrong: 'x', passed: '~' } as const;
const MARKS: Record<string, Mark> = { '.': 'pending', '+': 'correct', x: 'wrong', '~': 'passed' };

export function createWheel(size: number): Wheel {
  return { marks: SYMBOLS.pending.repeat(size), at: 0 };
}

export function markAt(wheel: Wheel, index: number): Mark {
  return MARKS[wheel.marks.charAt(index)] ?? 'pending';
}

export function withMark(wheel: Wheel, index: number, mark: Mark): Wheel {
  return { marks: wheel.marks.slice(0, index) + SYMBOLS[mark] + wheel.marks.slice(index + 1), at: wheel.at };
}

/** Whether the letter can still be answered. */
export function isOpen(wheel: Wheel, index: number): boolean {
  const mark = markAt(wheel, index);
  return mark === 'pending' || mark === 'passed';
}

export function hasOpenLetter(wheel: Wheel): boolean {
  return isOpen(wheel, wheel.at);
}

/** Marks the letter in play and moves to the next open one, going round. */
export function judgeLetter(wheel: Wheel, verdict: Verdict): Wheel {
  const marked = withMark(wheel, wheel.at, verdict === 'pass' ? 'passed' : verdict);
  const size = wheel.marks.length;
  for (let step = 1; step < size; step++) {
    const at = (wheel.at + step) % size;
    if (isOpen(marked, at)) return { marks: marked.marks, at };
  }
  return marked;
}

export function countMarks(wheel: Wheel, mark: Mark): number {
  const symbol = SYMBOLS[mark];
  let count = 0;
  for (let at = wheel.marks.indexOf(symbol); at >= 0; at = wheel.marks.indexOf(symbol, at + 1)) count++;
  return count;
}

/** Every letter right. */
export function isPerfect(wheel: Wheel): boolean {
  return countMarks(wheel, 'correct') === wheel.marks.length;
}
