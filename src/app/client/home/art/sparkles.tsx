import type { JSX } from 'preact';

type Sparkle = readonly [x: number, y: number, scale: number];

export function Sparkles({ at }: { at: readonly Sparkle[] }): JSX.Element {
  return (
    <g fill="#ffe9b8">
      {at.map(([x, y, scale]) => (
        <path key={x} d="M0-6Q1-1 6 0 1 1 0 6-1 1-6 0-1-1 0-6" transform={`translate(${x} ${y}) scale(${scale})`} />
      ))}
    </g>
  );
}
