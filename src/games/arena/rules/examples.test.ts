import { expect, test } from 'vitest';
import { chooseMove } from '../ai/levels.ts';
import fixture from './fixtures/examples.json' with { type: 'json' };
import type { Battle, Choice } from './model.ts';
import { toChoice } from './moves.ts';
import { type Scene, stage } from './scene.testing.ts';
import { toBattleState } from './state.ts';
import { actorOf } from './team.ts';
import { playTurn, skipTurn } from './turn.ts';
import type { Move } from './types.ts';

type Step = Move | { ai: true } | { stunned: true };

interface Example extends Scene {
  id: string;
  title: string;
  steps: Step[];
  expect: Record<string, unknown>;
}

const examples = fixture.examples as unknown as Example[];

function play(battle: Battle, step: Step): void {
  expect(actorOf(battle).isStunned).toBe('stunned' in step);
  if ('stunned' in step) skipTurn(battle);
  else playTurn(battle, toChoice(battle, 'ai' in step ? chooseMove(battle, 'classic') : step) as Choice);
}

function read(battle: Battle, path: string): unknown {
  const state = toBattleState(battle);
  const slots = Object.fromEntries(state.slots.map((slot) => [slot.therianId, slot]));
  const root: unknown = { ...state, ...slots, order: state.slots.map((slot) => slot.therianId) };
  return path.split('.').reduce((value, key) => (value as Record<string, unknown>)[key], root);
}

test('there are 62 worked examples', () => {
  expect(examples).toHaveLength(62);
});

test.each(examples)('$id $title', (example) => {
  const battle = stage(example);

  for (const step of example.steps) play(battle, step);

  const seen = Object.fromEntries(Object.keys(example.expect).map((path) => [path, read(battle, path)]));
  expect(seen).toEqual(example.expect);
  expect(battle.stream.used).toBe(example.draws?.length);
});
