import { useEffect, useState } from 'preact/hooks';
import { playSound } from '../show/sounds.ts';

const FIRST_COUNT = 3;
const COUNT_MS = 1000;

interface Launch {
  /** Three, two, one; null while it is not counting. */
  count: number | null;
  begin(): void;
}

/** The count that the board and the phones share when the teacher says go. It is dropped once `isWanted` is false. */
export function useLaunch(isWanted: boolean, onZero: () => void): Launch {
  const [count, setCount] = useState<number | null>(null);
  useEffect(() => {
    if (count === null) return;
    if (!isWanted || count === 0) {
      setCount(null);
      if (isWanted) onZero();
      return;
    }
    playSound('lastTick');
    const timer = setTimeout(() => setCount(count - 1), COUNT_MS);
    return () => clearTimeout(timer);
  }, [count, isWanted]);
  return { count: (isWanted && count) || null, begin: () => setCount(FIRST_COUNT) };
}
