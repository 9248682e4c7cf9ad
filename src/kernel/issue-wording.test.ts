import { expect, test } from 'vitest';
import * as z from 'zod';
import { issueWording } from './issue-wording.ts';

test.each([
  [z.string(), undefined, 'falta'],
  [z.array(z.string()), 'a', 'debe ser una lista'],
  [z.string().min(1), '', 'no puede estar vacío'],
  [z.string().max(3), 'abcd', 'el máximo es 3 caracteres'],
  [z.number().min(1), 0, 'el mínimo es 1'],
  [z.number().positive(), 0, expect.stringContaining('>0')],
  [z.enum(['E', 'C']), 'X', 'debe ser uno de estos: E, C'],
])('a fault is put in plain words (%#)', (schema, input, message) => {
  expect(schema.safeParse(input, { error: issueWording('es') }).error?.issues).toMatchObject([{ message }]);
});
