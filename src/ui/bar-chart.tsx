import type { JSX } from 'preact';
import { classes } from './classes.ts';
import { Meter } from './meter.tsx';
import type { Tone } from './tone.ts';

interface BarChartProps {
  label: string;
  bars: readonly { label: string; value: number; valueText?: string; tone?: Tone }[];
  /** The value of a full bar. By default, the greatest. */
  max?: number;
  class?: string;
}

/** Horizontal bars, so that long labels fit a phone. */
export function BarChart({ label, bars, max, class: extra }: BarChartProps): JSX.Element {
  const full = max ?? Math.max(0, ...bars.map((bar) => bar.value));
  return (
    <ul class={classes('stack tight', extra)} aria-label={label}>
      {bars.map((bar, index) => (
        <li key={index}>
          <Meter {...bar} valueText={bar.valueText ?? String(bar.value)} max={full} />
        </li>
      ))}
    </ul>
  );
}
