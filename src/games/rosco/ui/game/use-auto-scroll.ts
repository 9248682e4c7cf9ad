import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const PAGE_MS = 9000;
/** Less than a whole page, so that a line cut at the bottom is read on the next. */
const PAGE_SHARE = 0.7;

/** Turns the pages of a box that nobody can scroll, round and round. It waits while the box has the focus or the mouse. */
export function useAutoScroll<Box extends HTMLElement>(isOn: boolean): RefObject<Box> {
  const ref = useRef<Box>(null);
  useEffect(() => {
    if (!isOn) return;
    const timer = setInterval(() => {
      const box = ref.current;
      if (!box || box.matches(':focus, :hover')) return;
      const isAtEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 1;
      box.scrollTo({ top: isAtEnd ? 0 : box.scrollTop + box.clientHeight * PAGE_SHARE });
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, [isOn]);
  return ref;
}
