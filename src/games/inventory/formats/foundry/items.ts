import { at, type Fields, listOf, textOf } from '../loose.ts';
import { systemOf } from './effects.ts';

const PHYSICAL = new Set(['weapon', 'equipment', 'consumable', 'tool', 'loot', 'backpack', 'container']);
/** These are "items" too. */
const INTANGIBLE = new Set(['spell', 'feat', 'class', 'subclass', 'background', 'race', 'facility']);
/** Before 3.0 only the module "Item Containers" could fill a bag, and it kept the contents in the bag's flags. */
const BAG = 'flags.itemcollection';

interface Placed {
  item: Fields;
  path: string;
  key: string;
  containerKey: string;
}

export function typeOf(item: Fields): string {
  return textOf(item.type).toLowerCase();
}

/** Modules add types of their own, which are gear if they have a weight. */
function isPhysical(item: Fields): boolean {
  return PHYSICAL.has(typeOf(item)) || (!INTANGIBLE.has(typeOf(item)) && at(systemOf(item), 'weight') !== undefined);
}

function packedIn(item: Fields): Fields[] {
  return typeOf(item) === 'backpack' ? listOf(at(item, `${BAG}.contentsData`)) : [];
}

/** Each bag just before its contents. */
export function physicalItems(items: unknown, listPath: string, bagKey?: string): Placed[] {
  return listOf(items).flatMap((item, index) => {
    if (!isPhysical(item)) return [];
    const path = `${listPath}[${index}]`;
    // An id is unique only within its own list.
    const key = (bagKey === undefined && textOf(item._id)) || path;
    const placed = { item, path, key, containerKey: bagKey ?? textOf(at(systemOf(item), 'container')) };
    return [placed, ...physicalItems(packedIn(item), `${path}.${BAG}.contentsData`, key)];
  });
}

/** The module adds the contents to a bag's weight, and keeps the empty bag's aside. */
export function ownWeight(item: Fields): unknown {
  return packedIn(item).length > 0 ? at(item, `${BAG}.bagWeight`) : at(systemOf(item), 'weight');
}
