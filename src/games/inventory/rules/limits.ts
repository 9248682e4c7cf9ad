export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  /** Levels of JSON arrays and objects. Containers may nest as deep as there are items. */
  jsonDepth: 100,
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
