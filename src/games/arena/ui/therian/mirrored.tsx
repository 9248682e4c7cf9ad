import type { ComponentChildren, JSX } from 'preact';

/** Draws the right half and its mirror image. */
export function Mirrored({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      <g>{children}</g>
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}
