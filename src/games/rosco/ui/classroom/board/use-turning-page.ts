import { useEffect, useState } from 'preact/hooks';

const PAGE_MS = 4000;

/** A few of a long list at a time, round and round, so that every pupil gets to see their name. */
export function useTurningPage<Item>(items: readonly Item[], pageSize: number): Item[] {
  const [turns, setTurns] = useState(0);
  const pages = Math.max(1, Math.ceil(items.length / pageSize));
  useEffect(() => {
    const timer = setInterval(() => setTurns((turned) => turned + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const first = (turns % pages) * pageSize;
  return items.slice(first, first + pageSize);
}
