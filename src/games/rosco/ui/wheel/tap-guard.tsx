import type { ComponentChildren, JSX } from 'preact';

const DOUBLE_TAP_MS = 300;
const SAME_SPOT_PX = 32;

/** Kept for the whole page: the first tap may have put another button under the finger. */
let lastTap: MouseEvent | undefined;

function dropSecondTap(event: MouseEvent): void {
  if (!(event.target instanceof Element) || !event.target.closest('button')) return;
  const isSecond =
    lastTap !== undefined &&
    (event.detail === 2 || event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS) &&
    Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < SAME_SPOT_PX;
  if (isSecond) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = event;
  }
}

/** Two taps with typing between them are two answers. */
function forgetTap(): void {
  lastTap = undefined;
}

function dropHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/**
 * Its buttons act once for a double tap or a held Enter. A `promptId` cannot do that alone: the next prompt is on
 * screen before the second tap lands. A tap elsewhere is never held back.
 */
export function TapGuard({ class: extra, children }: { class?: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={extra} onClickCapture={dropSecondTap} onInputCapture={forgetTap} onKeyDownCapture={dropHeldEnter}>
      {children}
    </div>
  );
}
