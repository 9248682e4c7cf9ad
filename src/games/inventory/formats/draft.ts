import type { Category, Coins, ItemProperties, Slot, Warning } from '../rules/types.ts';

/** An item as another program describes it. What is left undefined comes from the compendium. */
export interface Draft {
  /** What the source's other items call it. */
  key?: string;
  containerKey?: string;
  name: string;
  /** Other names to look up when its own finds nothing, such as the weapon that a magic one is made from. */
  baseNames?: string[];
  quantity: number;
  /** Of one piece. Null where the source counts a missing weight as nothing. */
  weightLb?: number | null;
  category?: Category;
  /** The category, if the compendium knows no better. */
  likelyCategory?: Category;
  magical?: boolean;
  description?: string;
  properties?: ItemProperties;
  valuePc?: number;
  /** The slots, or `true` for whichever suits. */
  equipped?: boolean | Slot[];
  attuned?: boolean;
  /** A row of our own CSV, which has an identity and takes nothing from the compendium. */
  exported?: { id: string; entryId: string | null };
}

/** What a reader makes of a file. */
export interface Source {
  character?: { name?: string; strength?: number; dexterity?: number; proficiencyBonus?: number };
  drafts: Draft[];
  coins?: Coins;
  warnings?: Warning[];
}

export function proficiencyAt(level: number): number | undefined {
  return level >= 1 && level <= 20 ? Math.ceil(level / 4) + 1 : undefined;
}
