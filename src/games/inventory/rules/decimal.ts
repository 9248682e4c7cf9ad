// Amounts have at most six decimals, so sums are done on whole millionths and never drift.
const MILLION = 1_000_000n;

function millionths(amount: number): bigint {
  const whole = Math.trunc(amount);
  return BigInt(whole) * MILLION + BigInt(Math.round((amount - whole) * 1e6));
}

/** A product of two amounts, in millionths of millionths. Add these, then call `toAmount` once. */
export function exactProduct(left: number, right: number): bigint {
  return millionths(left) * millionths(right);
}

/** Rounds a sum of exact products, which is never negative, half up to six decimals. */
export function toAmount(exact: bigint): number {
  return Number(`${(exact + MILLION / 2n) / MILLION}e-6`);
}

export function multiply(left: number, right: number): number {
  return toAmount(exactProduct(left, right));
}

/** To six decimals, which also clears the noise of one addition or division. */
export function round(amount: number): number {
  return Number(amount.toFixed(6));
}
