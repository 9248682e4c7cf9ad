import type { JSX } from 'preact';
import { Sparkles } from './sparkles.tsx';

/** Draws half a face and its mirror image. */
function Mirrored({ children }: { children: JSX.Element }): JSX.Element {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

function Fox(): JSX.Element {
  return (
    <g transform="translate(80 90) rotate(8)">
      <path d="M0-54c12 10 14 20 8 30H-9c-5-8-3-14 2-19 1 4 2 5 4 6 3-5 4-11 3-17" fill="#ffd25e" />
      <Mirrored>
        <g>
          <path d="M10-26 40-52q8 22-1 44z" fill="#f2683f" />
          <path d="m21-24 15-15q3 12-1 24z" fill="#5c1f33" />
          <path d="M-.5-30Q32-30 41-4l11 12-10 2 4 9Q24 24-.5 42z" fill="#ff8a4c" />
          <path d="m52 8-10 2 4 9Q24 24 10 35 5 42-.5 42V26Q10 26 13 12q16-9 39-4" fill="#fff3e2" />
          <path d="m10 1 19-10q1 13-9 13-6 0-10-3" fill="#24122e" />
          <circle cx="22" cy="-1" r="2" fill="#fff" />
        </g>
      </Mirrored>
      <path d="M-7 25q7-4 14 0-2 7-7 8-5-1-7-8" fill="#24122e" />
    </g>
  );
}

function Axolotl(): JSX.Element {
  return (
    <g transform="translate(240 94) rotate(-8)">
      <Mirrored>
        <path
          d="M24-22q8-8 10-22M33-11q14-4 20-17M36 4q12 2 21-5"
          fill="none"
          stroke="#ff9ed2"
          stroke-width="11"
          stroke-linecap="round"
        />
      </Mirrored>
      <path d="M0-32c28 0 43 18 43 38S24 36 0 36-43 26-43 6-28-32 0-32" fill="#63d2f5" />
      <path d="M-41 16Q0 4 41 16C35 31 20 36 0 36s-35-5-41-20" fill="#d5f6ff" />
      <Mirrored>
        <g>
          <path d="m11-4 20-8q2 16-10 16-8 0-10-8" fill="#14204a" />
          <circle cx="23" cy="-4" r="2.3" fill="#fff" />
          <circle cx="10" cy="-21" r="2.6" fill="#35a5d8" />
        </g>
      </Mirrored>
      <path d="M-13 19q13 11 26-2" fill="none" stroke="#14204a" stroke-width="3" stroke-linecap="round" />
    </g>
  );
}

export function ArenaArt(): JSX.Element {
  return (
    <svg viewBox="0 0 320 150" aria-hidden="true">
      <ellipse cx="160" cy="156" rx="170" ry="36" fill="#0e1428" opacity="0.35" />
      <g stroke-width="7" stroke-linecap="round">
        <path d="M48 20h70M202 20h70" stroke="#1d1240" />
        <path d="M48 20h54" stroke="#2fbf8f" />
        <path d="M238 20h34" stroke="#ffe066" />
      </g>
      <Fox />
      <Axolotl />
      <path
        d="m170 36-27 51h15l-8 44 28-57h-16z"
        fill="#ffe066"
        stroke="#ffe066"
        stroke-width="3"
        stroke-linejoin="round"
      />
      <Sparkles
        at={[
          [18, 56, 0.9],
          [146, 48, 0.6],
          [178, 116, 0.7],
          [304, 42, 1],
        ]}
      />
    </svg>
  );
}
