import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import type { Choice } from './model.ts';
import { toChoice } from './moves.ts';
import { previewChoice, previewMoves } from './preview.ts';
import { AURA_PAIRS, mustAct, randomBattle } from './random-battle.testing.ts';
import { stage } from './scene.testing.ts';
import { toBattleState } from './state.ts';
import type { ActionResult, TargetPreview } from './types.ts';

test('a plain hit runs from a block to a critical, and only the critical knocks out', () => {
  const battle = stage({
    therians: { d1: { equippedAbilities: ['vol_aura'] } },
    set: { slots: { d1: { currentHp: 47 }, a1: { currentHp: 9 } } },
  });
  const before = toBattleState(battle);

  // 46 × 0.4 and 46 × 1.5; block 30/300; critical 0.9 × 30/200; a fifth comes back: 4, 9 or 14.
  expect(previewMoves(battle)[0]).toEqual({
    abilityId: 'basic_electrico',
    targetId: 'd1',
    targets: [
      {
        targetId: 'd1',
        damage: { min: 18, max: 69 },
        heal: 0,
        missChance: 0,
        blockChance: 0.1,
        critChance: 0.135,
        stunChance: 0,
        knockOutChance: 0.135,
      },
    ],
    reflected: { min: 4, max: 14 },
    actorKnockOutChance: 0.9,
  });
  expect(toBattleState(battle)).toEqual(before);
});

test('Ceniza Cegadora can spare only the first target of an attack on all', () => {
  const battle = stage({
    therians: { a1: { equippedAbilities: ['acu_tsun'] }, d1: { auraId: 'vol_ceniza_cegadora' } },
  });

  expect(
    previewMoves(battle)
      .at(-1)
      ?.targets.map(({ missChance }) => missChance),
  ).toEqual([0.1, 0, 0]);
});

test('a heal shows the HP really restored', () => {
  const battle = stage({
    therians: { a1: { equippedAbilities: ['for_regen'] } },
    set: { slots: { a1: { currentHp: 190 } } },
  });

  expect(previewMoves(battle).at(-1)?.targets).toMatchObject([{ targetId: 'a1', heal: 10, damage: null }]);
});

function assertForeseen(result: ActionResult, preview: TargetPreview | undefined): void {
  assert(preview);
  const { damage, knockOutChance } = preview;
  if (result.damage !== undefined) assert(damage && damage.min <= result.damage && result.damage <= damage.max);
  if (result.died) assert(knockOutChance > 0);
  if (result.missed) assert(preview.missChance > 0);
  if (result.stun) assert(preview.stunChance > 0);
}

test('the range always contains the real hit, and the chances of a knockout come true', () => {
  const knockOuts = { foreseen: 0, variance: 0, real: 0 };
  for (let number = 0; number < AURA_PAIRS; number += 7) {
    const { battle, randomMove } = randomBattle(number);
    while (battle.winnerSide === null) {
      const move = randomMove();
      const { targets } = previewChoice(battle, toChoice(battle, move) as Choice);
      const [snapshot] = mustAct(battle, move);
      for (const result of snapshot?.logEntry.results ?? []) {
        assertForeseen(
          result,
          targets.find(({ targetId }) => targetId === result.targetId),
        );
      }
      for (const { targetId, knockOutChance } of targets) {
        knockOuts.foreseen += knockOutChance;
        knockOuts.variance += knockOutChance * (1 - knockOutChance);
        knockOuts.real += Number(snapshot?.slots.find(({ therianId }) => therianId === targetId)?.isDead);
      }
    }
  }

  expect(knockOuts.real).toBeGreaterThan(500);
  expect(Math.abs(knockOuts.real - knockOuts.foreseen)).toBeLessThan(4 * Math.sqrt(knockOuts.variance));
});
