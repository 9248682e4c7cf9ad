export const LIMITS = {
  /** Containers may nest as deep as there are items. */
  items: 100_000,
  /** Any one quantity, weight, price or pile of coins. Its millionths still fit a double exactly. */
  amount: 1_000_000_000,
  abilityScore: 30,
} as const;

export function isAmount(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value <= LIMITS.amount;
}

export function isAbilityScore(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= LIMITS.abilityScore;
}
