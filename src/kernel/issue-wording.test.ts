import { expect, test } from 'vitest';
import * as z from 'zod';
import { issueWording } from './issue-wording.ts';

test.each([
  [z.string(), undefined, 'falta'],
  [z.array(z.string()), 'a', 'debe ser una lista'],
  [z.string().min(1), '', 'no puede estar vacío'],
  [z.string().max(3), 'abcd', 'el máximo es 3 caracteres'],
  [z.number().min(1), 0, 'el mínimo es 1'],
  [z.number().positive(), 0, 'debe ser mayor que 0'],
  [z.number().lt(1), 1, 'debe ser menor que 1'],
  [z.uuid(), '7', 'debe ser un UUID'],
  [z.string().regex(/^\d$/), 'a', 'debe tener la forma /^\\d$/'],
  [z.strictObject({}), { gp: 1, pp: 2 }, 'aquí no se admite "gp", "pp"'],
  [
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('start') }),
      z.object({ type: z.enum(['pause', 'end']) }),
    ]),
    { type: 'empezar' },
    'debe ser uno de estos: start, pause, end',
  ],
  [z.enum(['E', 'C']), 'X', 'debe ser uno de estos: E, C'],
])('a fault is put in plain words (%#)', (schema, input, message) => {
  expect(schema.safeParse(input, { error: issueWording('es') }).error?.issues).toMatchObject([{ message }]);
});
