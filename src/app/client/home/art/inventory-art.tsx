import type { JSX } from 'preact';
import { Sparkles } from './sparkles.tsx';

function Sword(): JSX.Element {
  return (
    <g transform="translate(205 44) rotate(38)">
      <path d="M-6 0H6v80H-6z" fill="#e9edff" />
      <path d="M0 0h6v80H0z" fill="#b3bcde" />
      <rect x="-3.5" y="-24" width="7" height="22" fill="#7a4426" />
      <rect x="-17" y="-5" width="34" height="8" rx="4" fill="#ffb547" />
      <circle cy="-26" r="6" fill="#ffb547" />
    </g>
  );
}

function Backpack(): JSX.Element {
  return (
    <g transform="translate(158 88)">
      <path d="M-14-44v-6q14-16 28 0v6" fill="none" stroke="#7a4426" stroke-width="6" />
      <rect x="-53" y="4" width="106" height="38" rx="10" fill="#a55f31" />
      <rect x="-42" y="-44" width="84" height="92" rx="20" fill="#cf8445" />
      <rect x="-25" y="16" width="50" height="24" rx="8" fill="#a55f31" />
      <path d="M-44-26q0-20 20-20h48q20 0 20 20v10Q44 2 24 2h-48q-20 0-20-18z" fill="#eaa55e" />
      <path d="M-20-46V9M20-46V9" stroke="#7a4426" stroke-width="8" />
      <path d="M-26-9h12V2h-12zM14-9h12V2H14z" fill="none" stroke="#ffe066" stroke-width="3" stroke-linejoin="round" />
      <circle cy="26" r="3" fill="#ffe066" />
    </g>
  );
}

function Potion(): JSX.Element {
  return (
    <g transform="translate(64 110) rotate(-8)">
      <rect x="-6" y="-47" width="12" height="12" rx="3" fill="#cf8445" />
      <path d="M-8-37H8v15a24 24 0 1 1-16 0z" fill="#d5f6ff" />
      <path d="M-19.5-4q10-5 19.5 0t19.5 0A20 20 0 1 1-19.5-4" fill="#f0506e" />
      <rect x="-11" y="-39" width="22" height="6" rx="3" fill="#fff" />
      <circle cx="-7" cy="7" r="3" fill="#ffc2cd" />
      <circle cx="5" cy="12" r="2" fill="#ffc2cd" />
    </g>
  );
}

function Die(): JSX.Element {
  return (
    <g transform="translate(264 84) rotate(12)" stroke="#efe8ff" stroke-width="1.6" stroke-linejoin="round">
      <path d="m0-29 25 14.5v29L0 29l-25-14.5v-29z" fill="#7c5ce0" />
      <path d="m0-17 16 27h-32z" fill="#b49bff" />
      <path d="M0-29v12l25 2.5L16 10l9 4.5M16 10 0 29l-16-19-9 4.5m9-4.5-9-24.5L0-17" fill="none" />
      <text y="6.5" fill="#24122e" stroke="none" font-size="12" font-weight="900" text-anchor="middle">
        20
      </text>
    </g>
  );
}

export function InventoryArt(): JSX.Element {
  return (
    <svg viewBox="0 0 320 150" aria-hidden="true">
      <ellipse cx="160" cy="156" rx="170" ry="36" fill="#0e1428" opacity="0.35" />
      <Sword />
      <Backpack />
      <Potion />
      <Die />
      <g fill="#ffd25e" stroke="#b9741a" stroke-width="1.5">
        <rect x="218" y="130" width="26" height="7" rx="3" />
        <rect x="221" y="123" width="26" height="7" rx="3" />
        <rect x="217" y="116" width="26" height="7" rx="3" />
        <rect x="249" y="131" width="26" height="7" rx="3" />
      </g>
      <Sparkles
        at={[
          [30, 48, 0.7],
          [88, 34, 1.2],
          [262, 30, 0.8],
          [298, 118, 0.7],
        ]}
      />
    </svg>
  );
}
