export const LONGEST_THEME_NAME = 80;

/** The definitions that each letter deals: one for each of two players, or one for a class, a solo game or paper. */
export const HANDS = { duel: 2, single: 1 } as const;

interface LetterStock {
  enabled: boolean;
  active: number;
}

/** Those that can deal `hands` different definitions. */
export function playableAmong<Stock extends LetterStock>(letters: readonly Stock[], hands: number): Stock[] {
  return letters.filter(({ enabled, active }) => enabled && active >= hands);
}
