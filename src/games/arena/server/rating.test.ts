import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AI_SKILL, NEWCOMER, pointsOf, skillAfter } from './rating.ts';

test('a win never costs points, and a defeat never earns any', () => {
  const battle = fc.tuple(fc.constantFrom(NEWCOMER, ...Object.values(AI_SKILL)), fc.boolean());
  fc.assert(
    fc.property(fc.array(battle, { maxLength: 60, size: 'max' }), (battles) => {
      let skill = NEWCOMER;
      for (const [rival, hasWon] of battles) {
        const before = pointsOf(skill);
        skill = skillAfter(skill, rival, hasWon);
        expect((pointsOf(skill) - before) * (hasWon ? 1 : -1)).toBeGreaterThan(-1);
      }
    }),
    { seed: 6 },
  );
});

test('beating a harder level is worth more', () => {
  const [classic, tactical, master] = Object.values(AI_SKILL).map((ai) => pointsOf(skillAfter(NEWCOMER, ai, true)));

  expect(tactical).toBeGreaterThan(classic as number);
  expect(master).toBeGreaterThan(tactical as number);
});
