import type { Therian } from '../rules/types.ts';

/** The sum of every stat. One step of rarity adds about 40 to each Therian. */
export function strengthOf(team: readonly Therian[]): number {
  return team.reduce(
    (sum, { vitality, agility, instinct, charisma }) => sum + vitality + agility + instinct + charisma,
    0,
  );
}

export function strongestFirst<Member extends Therian>(therians: readonly Member[]): Member[] {
  return [...therians].sort((one, other) => strengthOf([other]) - strengthOf([one]));
}
