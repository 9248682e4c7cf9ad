import { expect, test } from 'vitest';
import * as z from 'zod';
import { commandEnvelope, userLine, validate } from './validation.ts';

test.each(['a\0', '\ud83c', 'a\udfb2b', '', 'x'.repeat(129)])(
  'an id that a database could not keep is refused (%#)',
  (commandId) => {
    expect(validate(commandEnvelope, { commandId })).toMatchObject({ code: 'INVALID_INPUT', status: 400 });
  },
);

test('any other text is an id, and so is a number', () => {
  expect(validate(commandEnvelope, { commandId: 'ñ 🎲', promptId: 7 })).toEqual({ commandId: 'ñ 🎲', promptId: '7' });
});

test('a name that shows nothing is empty, while an emoji keeps its joiners', () => {
  expect(validate(userLine(9), '\u200b \u3164')).toMatchObject({ code: 'INVALID_INPUT' });
  expect(validate(userLine(9), '👩\u200d🏫')).toBe('👩\u200d🏫');
});

test('a fault in the whole input reads as a sentence', () => {
  expect(validate(z.object({}), [])).toMatchObject({
    text: { es: 'Hay datos que no son válidos. Debe ser un objeto' },
  });
});
