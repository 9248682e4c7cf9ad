/** Halves round up, and float error cannot turn 57.5 into 57. */
export function round(value: number): number {
  return Math.floor(value + 0.5 + 1e-9) | 0;
}

export function roundAtLeastOne(value: number): number {
  return Math.max(1, round(value));
}
