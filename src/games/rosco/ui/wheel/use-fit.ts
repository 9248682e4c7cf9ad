import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const SMALLEST_FIT = 0.4;
const FIT_STEP = 0.04;

/** Lowers the box's `--fit` from 1 until its content fits. The style sheet turns that into a font size. */
export function useFit<Box extends HTMLElement>(content: string): RefObject<Box> {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const shrink = (): void => {
      for (let fit = 1; fit >= SMALLEST_FIT; fit -= FIT_STEP) {
        box.style.setProperty('--fit', String(fit));
        if (box.scrollHeight <= box.clientHeight) return;
      }
    };
    box.scrollTop = 0;
    shrink();
    void document.fonts.ready.then(shrink);
    const observer = new ResizeObserver(shrink);
    observer.observe(box);
    return () => observer.disconnect();
  }, [content]);
  return ref;
}
