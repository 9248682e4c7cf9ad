import type { Rating } from 'openskill';
import type { AiLevel } from '../rules/types.ts';

const FIRST_POINTS = 1000;
const POINTS_PER_SKILL = 40;
const SIGMAS_OF_DOUBT = 3;

export const NEWCOMER: Rating = { mu: 25, sigma: 25 / 3 };

/** Each level is a rival of known skill that never changes, so beating an easy one again and again soon pays nothing. */
export const AI_SKILL: Readonly<Record<AiLevel, Rating>> = {
  classic: { mu: 18, sigma: 3 },
  tactical: { mu: 24, sigma: 3 },
  master: { mu: 30, sigma: 3 },
};

/** The skill that the player very probably has, so that one lucky win does not top the ladder. */
export function pointsOf({ mu, sigma }: Rating): number {
  return Math.round(FIRST_POINTS + POINTS_PER_SKILL * (mu - SIGMAS_OF_DOUBT * sigma));
}

export async function skillAfter(own: Rating, rival: Rating, hasWon: boolean): Promise<Rating> {
  // It brings dozens of statistics packages, which an evening without battles never needs.
  const { rate } = await import('openskill');
  const [[after]] = rate([[own], [rival]], { rank: hasWon ? [1, 2] : [2, 1], limitSigma: true });
  return { mu: after.mu, sigma: after.sigma };
}
