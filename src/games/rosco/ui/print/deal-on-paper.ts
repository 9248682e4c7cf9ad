import { createRandom } from '../../../../core/random.ts';
import { deal } from '../../rules/deal.ts';
import { HANDS, playableAmong } from '../../rules/theme.ts';
import type { LetterSummary, StoredDefinition } from '../../theme-contract.ts';

/** One clue for each playable letter. Uses are ignored, so a number gives the same wheel until the list is edited. */
export function dealOnPaper(
  definitions: readonly StoredDefinition[],
  letters: readonly LetterSummary[],
  wheelNumber: number,
): StoredDefinition[] {
  const piles = playableAmong(letters, HANDS.single)
    .map(({ letter }) =>
      definitions.filter((row) => row.active && row.letter === letter).map((row) => ({ ...row, uses: 0 })),
    )
    .filter((pile) => pile.length > 0);
  return deal(piles, { hands: HANDS.single, spares: 0 }, createRandom(wheelNumber)).flatMap(({ hands }) => hands);
}
