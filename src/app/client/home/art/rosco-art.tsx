import type { JSX } from 'preact';
import { Sparkles } from './sparkles.tsx';

const LETTERS = [...'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ'];
const CURRENT = 'Ñ';
const WHEEL = { x: 160, y: 160, radius: 126 };

function paint(letter: string): { fill: string; ink: string } {
  if (letter === CURRENT) return { fill: '#2563eb', ink: '#fff' };
  if (letter === 'J') return { fill: '#d12f3f', ink: '#fff' };
  if (letter === 'M') return { fill: '#ffe066', ink: '#0e1428' };
  const isPlayed = LETTERS.indexOf(letter) < LETTERS.indexOf(CURRENT);
  return isPlayed ? { fill: '#2fbf8f', ink: '#0e1428' } : { fill: '#e9edff', ink: '#1b2660' };
}

function Letter({ letter, step }: { letter: string; step: number }): JSX.Element {
  // The neighbours make room for the current letter, which is larger.
  const angle = ((step + Math.sign(step) * 0.25) * 2 * Math.PI) / LETTERS.length;
  const x = WHEEL.x + WHEEL.radius * Math.sin(angle);
  const y = WHEEL.y - WHEEL.radius * Math.cos(angle);
  const { fill, ink } = paint(letter);
  return (
    <g transform={`translate(${x} ${y}) scale(${step === 0 ? 1.35 : 1})`}>
      <circle r="13.4" cy="1.8" fill="#0e1428" opacity="0.35" />
      <circle r="13.4" fill={fill} stroke={step === 0 ? '#fff' : 'none'} stroke-width="2" />
      <text y="5.4" fill={ink} font-size="15">
        {letter}
      </text>
    </g>
  );
}

export function RoscoArt(): JSX.Element {
  return (
    <svg viewBox="0 0 320 150" aria-hidden="true" font-weight="900" text-anchor="middle">
      <circle cx={WHEEL.x} cy={WHEEL.y} r="98" fill="#0e1428" opacity="0.35" />
      {LETTERS.map((letter, index) => (
        <Letter key={letter} letter={letter} step={index - LETTERS.indexOf(CURRENT)} />
      ))}
      <text x="160" y="128" fill="#fff" font-size="42">
        1:27
      </text>
      <Sparkles
        at={[
          [34, 40, 1.2],
          [58, 20, 0.6],
          [284, 34, 1],
          [302, 66, 0.6],
        ]}
      />
    </svg>
  );
}
