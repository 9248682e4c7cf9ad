import { expect, test } from 'vitest';
import { type Runner, stillInRace } from './race.ts';

function runner(passes: number, outcomeOf: (pass: number) => number): Runner {
  const outcomes = Array.from({ length: passes }, (_, pass) => outcomeOf(pass));
  return { outcomes, total: outcomes.reduce((sum, outcome) => sum + outcome, 0) };
}

test('of two runners equally far behind, the one that trails in every pass is dropped', () => {
  const leader = runner(40, (pass) => pass % 2);
  // Both trail by 5 in all. Two standard errors come to 2.5 for the first, and 12.9 for the second.
  const steady = runner(40, (pass) => (pass % 2) - 0.125);
  const erratic = runner(40, (pass) => 1 - (pass % 2) - 0.125);

  expect(stillInRace([steady, erratic, leader])).toEqual([leader, erratic]);
});

test('a race between equals goes on for a while, and then ends', () => {
  const equals = (passes: number) => [runner(passes, () => 1), runner(passes, () => 1)];

  expect(stillInRace(equals(12))).toHaveLength(2);
  expect(stillInRace(equals(500))).toHaveLength(1);
});
