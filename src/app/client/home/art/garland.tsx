import type { JSX } from 'preact';

const COLOURS = ['#ff7d6b', '#ffb547', '#2fbf8f', '#6aa5ff', '#b49bff', '#ff9ed2'];
const SWAG = { width: 420, sag: 24, flags: 7 };
const SWAGS = 9;

const PAPER = 'M-21 0h42v40l-7 6-7-6-7 6-7-6-7 6-7-6z';
const CUTS = [
  'M0 9l5 7-5 4-5-4zM0 33l5-7-5-4-5 4zM-13 21l7-5 4 5-4 5zM13 21l-7-5-4 5 4 5z',
  'M0 32C-18 20-7 8 0 17 7 8 18 20 0 32z',
  'M0 9l3.5 8 8.5 1-6.5 5.5 2 8.5L0 27.5-7.5 32l2-8.5L-12 18l8.5-1z',
];
const CORNER_CUTS = 'M-15 6l2 2-2 2-2-2zM15 6l2 2-2 2-2-2zM-14 34l2 2-2 2-2-2zM14 34l2 2-2 2-2-2z';

/** Hangs on a parabola, tilted with the string. */
function Flag({ index }: { index: number }): JSX.Element {
  const along = ((index % SWAG.flags) + 0.5) / SWAG.flags;
  const x = ((index + 0.5) * SWAG.width) / SWAG.flags;
  const y = 4 * SWAG.sag * along * (1 - along);
  const degrees = (Math.atan((4 * SWAG.sag * (1 - 2 * along)) / SWAG.width) * 180) / Math.PI;
  return (
    <path
      d={PAPER + CUTS[index % CUTS.length] + CORNER_CUTS}
      fill={COLOURS[index % COLOURS.length]}
      fill-rule="evenodd"
      transform={`translate(${x} ${y}) rotate(${degrees})`}
    />
  );
}

/** Cut-paper flags, as at a street party. Wider than any screen, and cropped to fit. */
export function Garland({ class: extra }: { class?: string }): JSX.Element {
  const width = SWAGS * SWAG.width;
  const string = `q${SWAG.width / 2} ${2 * SWAG.sag} ${SWAG.width} 0`.repeat(SWAGS);
  return (
    <svg class={extra} viewBox={`0 -2 ${width} 74`} preserveAspectRatio="xMidYMin slice" aria-hidden="true">
      <path d={`M0 0${string}`} fill="none" stroke="#6673ab" stroke-width="1.5" />
      {Array.from({ length: SWAGS * SWAG.flags }, (_, index) => (
        <Flag key={index} index={index} />
      ))}
    </svg>
  );
}
