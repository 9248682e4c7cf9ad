import { expect, test } from 'vitest';
import { limitsText, objectsIn, type Schema, typeText } from './schema.ts';

test.each<[Schema, string]>([
  [{}, 'any'],
  [{ type: 'string', nullable: true }, 'string | null'],
  [{ type: ['integer', 'null'] }, 'integer | null'],
  [{ const: false }, 'false'],
  [{ type: 'array', items: { enum: ['a', 'b'] } }, '("a" | "b")[]'],
  [{ type: 'array', items: { $ref: '#/components/schemas/Theme' } }, 'Theme[]'],
  [{ anyOf: [{ type: 'object' }, { type: 'object' }, { type: 'null' }] }, 'object | null'],
  [{ type: 'object', additionalProperties: { type: 'number' } }, 'Record<string, number>'],
])('%j reads as %s', (schema, text) => {
  expect(typeText(schema)).toBe(text);
});

test('limits that only say "any integer" are left out', () => {
  expect(limitsText({ type: 'integer', minimum: 0, maximum: Number.MAX_SAFE_INTEGER })).toBe('minimum: 0');
});

test('a schema that refers to itself is followed once', () => {
  const leaf = { properties: { name: { type: 'string' } } };
  const tree = { $ref: '#/components/schemas/Tree' };

  expect(objectsIn(tree, { Tree: { anyOf: [leaf, { items: tree }] } })).toEqual([leaf]);
});
