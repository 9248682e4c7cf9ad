export const LONGEST_THEME_NAME = 80;

/** The active definitions that a letter needs: one for each player. */
export const FEWEST_TO_PLAY = 2;

export function isPlayable({ enabled, active }: { enabled: boolean; active: number }): boolean {
  return enabled && active >= FEWEST_TO_PLAY;
}
