import { expect, test } from 'vitest';
import { refusalOf } from './files.testing.ts';
import { parseJson } from './json.ts';
import { FILE_LIMITS } from './limits.ts';

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

test('comments, bare keys and trailing commas are forgiven', () => {
  expect(parseJson("// don't [\n{a: 'x', /* } */ b: [1,],}")).toEqual({ a: 'x', b: [1] });
});

test('an error gives its place', () => {
  expect(refusalOf(() => parseJson('{\n "a": 1\n "b": 2}')).message).toContain('line 3, column 2');
  expect(refusalOf(() => parseJson('{\n"a": "open\n}')).message).toContain('line 2, column 11');
  expect(refusalOf(() => parseJson('[1,\n2', 10)).message).toContain('breaks off at line 11');
});

test.each([
  ['[LONG,\n {a: 1}]', 'line 2, column 3'],
  ['[LONG,\n [1,], "more to follow"]', 'line 2, column 5'],
  ['[LONG,\n 1,]', 'line 2, column 4'],
  ["['a', LONG]", 'line 1, column 2'],
  ['[LONG,\n', 'breaks off at line 2'],
])('a mistake in a large file is reported, not forgiven: %j', (shape, place) => {
  const text = shape.replace('LONG', `"${'a'.repeat(FILE_LIMITS.lenientJsonBytes)}"`);
  expect(refusalOf(() => parseJson(text)).message).toContain(place);
});

test('nesting is limited, and brackets in strings do not count', () => {
  expect(parseJson(nested(64))).toHaveLength(1);
  expect(refusalOf(() => parseJson(nested(65))).code).toBe('NESTED_TOO_DEEPLY');
  expect(parseJson(`"\\"${nested(65)}"`)).toBe(`"${nested(65)}`);
});

test('the number of values is limited', () => {
  expect(refusalOf(() => parseJson(`[${'0,'.repeat(FILE_LIMITS.values)}0]`)).code).toBe('TOO_MANY_VALUES');
});

test('__proto__ is an ordinary key, even on the lenient path', () => {
  expect(Object.keys(parseJson('{__proto__: {a: 1},}') as object)).toEqual(['__proto__']);
});
