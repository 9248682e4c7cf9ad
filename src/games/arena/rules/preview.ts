import { resolveAbility } from './action.ts';
import { BranchingStream } from './branching-stream.ts';
import { copyBattle, rewind } from './copy.ts';
import { createJournal, openEntry } from './journal.ts';
import type { Ability, Battle, Choice, Fighter } from './model.ts';
import { legalChoices, toMove } from './moves.ts';
import { actorOf } from './team.ts';
import type { ActionLogEntry, ActionResult, MovePreview, Range, TargetPreview } from './types.ts';

/** A preview of each legal move, in the order of `legalMoves`. */
export function previewMoves(battle: Battle): MovePreview[] {
  return legalChoices(battle).map((choice) => previewChoice(battle, choice));
}

/** Plays the move on a copy once for every way that its draws could fall, so the figures are the engine's own. */
export function previewChoice(battle: Battle, choice: Choice): MovePreview {
  const stream = new BranchingStream();
  const copy = copyBattle(battle, stream);
  const actor = actorOf(copy);
  // It changes nothing that a preview shows, and its draws would multiply the ways by up to 125.
  actor.team.hooks = { ...actor.team.hooks, trySingularidadPlasma: undefined };
  const ability = actor.abilities[choice.abilityIndex] as Ability;
  const targets = targetsOf(actor, ability, choice).map((fighter) => ({ fighter, preview: blankPreview(fighter) }));
  let reflected: Range | null = null;
  let actorKnockOutChance = 0;
  do {
    rewind(copy, battle);
    copy.journal = createJournal();
    openEntry(copy.journal, actor, ability.id, '');
    resolveAbility(copy, actor, ability, choice.targetIndex);
    const { results } = copy.journal.entry as ActionLogEntry;
    for (const { fighter, preview } of targets) {
      const result = results.find(({ targetId }) => targetId === preview.targetId);
      if (result) addResult(preview, result, stream.probability);
      if (fighter.currentHp === 0) preview.knockOutChance += stream.probability;
      if (result?.heal) preview.heal = fighter.currentHp - (battle.slots[fighter.slotIndex] as Fighter).currentHp;
    }
    reflected = widen(
      reflected,
      results.reduce((sum, result) => sum + (result.reflected ?? 0), 0),
    );
    if (actor.currentHp === 0) actorKnockOutChance += stream.probability;
  } while (stream.nextRun());

  return {
    ...toMove(battle, choice),
    targets: targets.map(({ preview }) => tidyChances(preview)),
    reflected,
    actorKnockOutChance: tidy(actorKnockOutChance),
  };
}

function targetsOf(actor: Fighter, ability: Ability, { targetIndex }: Choice): Fighter[] {
  if (ability.target === 'all') return actor.team.enemy.members.filter((member) => member.currentHp > 0);
  return [actor.team.battle.slots[targetIndex] as Fighter];
}

function blankPreview({ therian }: Fighter): TargetPreview {
  return {
    targetId: therian.therianId,
    damage: null,
    heal: 0,
    missChance: 0,
    blockChance: 0,
    critChance: 0,
    stunChance: 0,
    knockOutChance: 0,
  };
}

function addResult(preview: TargetPreview, result: ActionResult, probability: number): void {
  if (result.damage !== undefined) preview.damage = widen(preview.damage, result.damage);
  if (result.missed) preview.missChance += probability;
  if (result.blocked) preview.blockChance += probability;
  if (result.critical) preview.critChance += probability;
  if (result.stun) preview.stunChance += probability;
}

function widen(range: Range | null, value: number): Range {
  return { min: Math.min(range?.min ?? value, value), max: Math.max(range?.max ?? value, value) };
}

/** Drops the float noise of the sums, so that a sure thing is exactly 1. */
function tidy(chance: number): number {
  return Number(chance.toPrecision(10));
}

function tidyChances(preview: TargetPreview): TargetPreview {
  return {
    ...preview,
    missChance: tidy(preview.missChance),
    blockChance: tidy(preview.blockChance),
    critChance: tidy(preview.critChance),
    stunChance: tidy(preview.stunChance),
    knockOutChance: tidy(preview.knockOutChance),
  };
}
