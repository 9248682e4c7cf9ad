// An export holds what was typed in. Foundry lays "active effects" over it: a giant's belt, or a sword's +1.
import { at, type Fields, listOf, textOf } from '../loose.ts';
import { parseNumber } from '../numbers.ts';
import { evaluate } from './formula.ts';

/** By their number, and by the name that newer versions store. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];
/** An export leaves it null until somebody changes it. */
const ABILITY_MAXIMUM = /^abilities\.\w+\.max$/;
const USUAL_MAXIMUM = 20;

export interface Change {
  /** Without `system.` or the older `data.`. */
  key: string;
  mode: string;
  value: string;
}

/** Where a document keeps its game data. */
export function systemOf(document: unknown): unknown {
  return at(document, 'system') ?? at(document, 'data');
}

export function isAttuned(system: unknown): boolean {
  return at(system, 'attuned') === true || parseNumber(at(system, 'attunement')) === 2;
}

function changesOf(effects: readonly Fields[]): Change[] {
  return effects
    .filter((effect) => !effect.disabled)
    .flatMap((effect) => listOf(effect.changes ?? at(effect, 'system.changes')))
    .map((change) => {
      const mode = MODES[parseNumber(change.mode) ?? -1] ?? textOf(change.type);
      const key = textOf(change.key).replace(/^(system|data)\./, '');
      return {
        key,
        mode,
        value: textOf(change.value),
        order: parseNumber(change.priority) ?? MODES.indexOf(mode) * 10,
      };
    })
    .sort((left, right) => left.order - right.order);
}

function isEnchantment(effect: Fields): boolean {
  return effect.type === 'enchantment' || at(effect, 'flags.dnd5e.type') === 'enchantment';
}

/** An enchantment that an item offers to others has no origin, or has the item itself. */
export function enchantmentsOn(item: Fields): Change[] {
  const isApplied = (origin: string) => origin !== '' && !origin.endsWith(`Item.${textOf(item._id)}`);
  return changesOf(listOf(item.effects).filter((effect) => isEnchantment(effect) && isApplied(textOf(effect.origin))));
}

function isWorking(item: Fields): boolean {
  const system = systemOf(item);
  const needsAttunement = ['1', 'required'].includes(textOf(at(system, 'attunement')));
  return at(system, 'equipped') !== false && (!needsAttunement || isAttuned(system));
}

/** Before 3.0 an item's effects were copied to the actor; since then they stay on the item. */
export function changesOnActor(actor: Fields): Change[] {
  const items = listOf(actor.items);
  const idle = new Set(items.filter((item) => !isWorking(item)).map((item) => textOf(item._id)));
  const sourceOf = (effect: Fields) => /Item\.(\w+)$/.exec(textOf(effect.origin).slice(-100))?.[1];
  const copied = new Set(listOf(actor.effects).map(sourceOf));
  const own = listOf(actor.effects).filter((effect) => !idle.has(sourceOf(effect) ?? '-'));
  const lent = items
    .filter((item) => isWorking(item) && !copied.has(textOf(item._id)))
    .flatMap((item) => listOf(item.effects))
    .filter((effect) => effect.transfer !== false && !isEnchantment(effect));
  return changesOf([...own, ...lent]);
}

/** A document's numbers once the changes have been applied, and the changes that give no number. */
export function applyChanges(
  system: unknown,
  changes: readonly Change[],
): { numberAt: (key: string) => number | undefined; skipped: Change[] } {
  const changed = new Map<string, number>();
  const numberAt = (key: string) =>
    changed.get(key) ?? parseNumber(at(system, key)) ?? (ABILITY_MAXIMUM.test(key) ? USUAL_MAXIMUM : undefined);
  const skipped: Change[] = [];
  for (const change of changes) {
    const value = parseNumber(change.value) ?? evaluate(change.value, numberAt);
    if (value === undefined) skipped.push(change);
    else changed.set(change.key, applyChange(numberAt(change.key) ?? 0, change.mode, value));
  }
  return { numberAt, skipped };
}

export function changedNumber(system: unknown, key: string, changes: readonly Change[]): number | undefined {
  return applyChanges(system, changes).numberAt(key);
}

function applyChange(current: number, mode: string, value: number): number {
  if (mode === 'multiply') return current * value;
  if (mode === 'add') return current + value;
  if (mode === 'subtract') return current - value;
  if (mode === 'downgrade') return Math.min(current, value);
  if (mode === 'upgrade') return Math.max(current, value);
  return mode === 'override' ? value : current;
}
