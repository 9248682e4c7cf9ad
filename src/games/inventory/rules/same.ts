import type { Item } from './types.ts';

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Whether two JSON values say the same, whatever the order of their keys. */
export function isSame(left: unknown, right: unknown): boolean {
  if (!isRecord(left) || !isRecord(right)) return left === right;
  const keys = Object.keys(left);
  return (
    Array.isArray(left) === Array.isArray(right) &&
    keys.length === Object.keys(right).length &&
    keys.every((key) => Object.hasOwn(right, key) && isSame(left[key], right[key]))
  );
}

function likeness({ instancia_id, cantidad, contenedor_id, sintonizado, ...rest }: Item): object {
  return rest;
}

/** Whether two stacks are of the same pieces, whatever their id, number, place and attunement. */
export function isAlike(left: Item, right: Item): boolean {
  return isSame(likeness(left), likeness(right));
}
