import type { Ability, AuraRecord, Fighter, Journal, Team } from './model.ts';
import type { ActionLogEntry, ActionResult, Consequences, HealthChange } from './types.ts';

/** Why a bar moved: one of the engine's own reasons, or an aura. */
export type Cause = 'hit' | 'heal' | 'reflect' | AuraRecord;

export function createJournal(
  opening: Consequences = { changes: [], triggers: [] },
  log: ActionLogEntry[] = [],
): Journal {
  return { opening, log, entry: null, atRoundStart: false };
}

export function openEntry(journal: Journal, actor: Fighter, abilityId: string, abilityName: string): void {
  journal.atRoundStart = false;
  journal.entry = {
    turn: actor.team.battle.round,
    actorId: actor.therian.therianId,
    actorName: actor.therian.name,
    abilityId,
    abilityName,
    targetIds: [],
    results: [],
    changes: [],
    triggers: [],
  };
  journal.log.push(journal.entry);
}

export function noteResult({ entry }: Journal, target: Fighter, details: Partial<ActionResult>): void {
  const { therianId, name } = target.therian;
  entry?.targetIds.push(therianId);
  entry?.results.push({
    targetId: therianId,
    targetName: name,
    blocked: false,
    died: target.currentHp === 0,
    ...details,
  });
}

/** Call it once the bars have moved. */
export function noteChange(
  journal: Journal,
  fighter: Fighter,
  cause: Cause,
  hp: number,
  shield: number,
  maxHp = 0,
): void {
  if (hp === 0 && shield === 0) return;
  const change: HealthChange = {
    slotIndex: fighter.slotIndex,
    therianId: fighter.therian.therianId,
    cause: typeof cause === 'string' ? cause : 'aura',
    hp,
    shield,
  };
  if (typeof cause !== 'string') change.auraId = cause.id;
  if (maxHp !== 0) change.maxHp = maxHp;
  if (fighter.currentHp === 0) change.died = true;
  if (journal.atRoundStart) change.atRoundStart = true;
  (journal.entry ?? journal.opening).changes.push(change);
}

/** Tells the players that this team's aura just did something. */
export function noteTrigger(team: Team, touched?: Fighter, ability?: Ability): void {
  const { journal } = team.battle;
  if (journal === null) return;
  (journal.entry ?? journal.opening).triggers.push({
    auraId: team.aura.id,
    side: team.side,
    ...(touched && { therianId: touched.therian.therianId }),
    ...(ability && { abilityId: ability.id }),
    ...(journal.atRoundStart && { atRoundStart: true }),
  });
}
