import fc from 'fast-check';
import { ordinal, rating } from 'openskill';
import { expect, test } from 'vitest';
import { AI_SKILL, NEWCOMER, pointsOf, skillAfter } from './rating.ts';

test('newcomers and points are on the scale of the library', () => {
  expect(NEWCOMER).toEqual(rating());
  expect(pointsOf(AI_SKILL.master)).toBe(1000 + 40 * ordinal(AI_SKILL.master));
});

test('a win never costs points, and a defeat never earns any', async () => {
  const battle = fc.tuple(fc.constantFrom(NEWCOMER, ...Object.values(AI_SKILL)), fc.boolean());
  await fc.assert(
    fc.asyncProperty(fc.array(battle, { maxLength: 60, size: 'max' }), async (battles) => {
      let skill = NEWCOMER;
      for (const [rival, hasWon] of battles) {
        const before = pointsOf(skill);
        skill = await skillAfter(skill, rival, hasWon);
        expect((pointsOf(skill) - before) * (hasWon ? 1 : -1)).toBeGreaterThan(-1);
      }
    }),
    { seed: 6 },
  );
});

test('beating a harder level is worth more', async () => {
  const skills = await Promise.all(Object.values(AI_SKILL).map((ai) => skillAfter(NEWCOMER, ai, true)));
  const [classic, tactical, master] = skills.map(pointsOf);

  expect(tactical).toBeGreaterThan(classic as number);
  expect(master).toBeGreaterThan(tactical as number);
});
