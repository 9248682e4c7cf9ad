import type { Fighter } from './model.ts';

export function cooldownOf(fighter: Fighter, abilityIndex: number): number {
  return Math.max(0, (fighter.readyAtTurn[abilityIndex] as number) - fighter.turnsTaken);
}

export function isReady(fighter: Fighter, abilityIndex: number): boolean {
  return (fighter.readyAtTurn[abilityIndex] as number) <= fighter.turnsTaken;
}

export function shiftCooldown(fighter: Fighter, abilityIndex: number, turns: number): void {
  fighter.readyAtTurn[abilityIndex] = fighter.turnsTaken + cooldownOf(fighter, abilityIndex) + turns;
}

export function countCoolingDown(fighter: Fighter): number {
  let count = 0;
  for (let index = 1; index < fighter.abilities.length; index++) if (!isReady(fighter, index)) count++;
  return count;
}

/** The index of the nth ability on cooldown, in equip order and counting from 0. */
export function nthCoolingDown(fighter: Fighter, nth: number): number {
  let toSkip = nth;
  return fighter.readyAtTurn.findIndex((turn) => turn > fighter.turnsTaken && toSkip-- === 0);
}
