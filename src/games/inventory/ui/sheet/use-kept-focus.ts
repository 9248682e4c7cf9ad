import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

interface KeptFocus {
  ref: RefObject<HTMLUListElement>;
  onFocusIn(event: FocusEvent): void;
}

/** When the row that had the focus is given away or used up, its neighbour gets it, not the top of the page. */
export function useKeptFocus(): KeptFocus {
  const ref = useRef<HTMLUListElement>(null);
  const last = useRef<{ target: Element; index: number } | null>(null);

  useEffect(() => {
    if (!last.current || last.current.target.isConnected || document.activeElement !== document.body) return;
    const rows = ref.current?.children;
    const neighbour = rows?.[Math.min(last.current.index, rows.length - 1)];
    last.current = null;
    neighbour?.querySelector('button')?.focus({ preventScroll: true });
  });

  function onFocusIn({ target }: FocusEvent): void {
    if (!(target instanceof Element)) return;
    last.current = { target, index: [...(ref.current?.children ?? [])].findIndex((row) => row.contains(target)) };
  }

  return { ref, onFocusIn };
}
