import type { Locale } from '../../../core/messages.ts';
import { printable } from '../../../kernel/terminal.ts';
import { commentaryTexts } from '../messages/commentary.ts';
import { figures } from '../messages/figures.ts';
import { terms } from '../messages/terms.ts';
import { abilityName, auraName } from '../rules/catalogue.ts';
import type {
  ActionLogEntry,
  ActionResult,
  BattleSetup,
  BattleState,
  Consequences,
  HealthChange,
  Side,
} from '../rules/types.ts';

/** A finished battle as lines of text, told from its log alone. */
export function commentate(state: BattleState, line: number, locale: Locale): string[] {
  const say = commentaryTexts[locale];
  const lines = [say.battle(line), ...teamLines(state, locale), ...asides(state, state.opening, () => true, locale)];
  for (const [index, entry] of state.log.entries()) {
    const previous = state.log[index - 1];
    if (entry.turn !== previous?.turn) lines.push(say.round(entry.turn));
    if (previous) lines.push(...asides(state, previous, (event) => event.atRoundStart === true, locale));
    lines.push(...turnLines(entry, locale), ...asides(state, entry, (event) => !event.atRoundStart, locale));
  }
  if (state.endReason === 'round-limit') lines.push(say.roundLimit);
  return [...lines, say.wins(terms[locale].sides[state.winnerSide as Side], state.round), ...survivors(state)];
}

/** The log names Therians by id and name, so those of a mirror match need their side added before it is played. */
export function tellSidesApart(setup: BattleSetup, locale: Locale): BattleSetup {
  const rename = (side: Side, rivals: BattleSetup[Side]) =>
    setup[side].map((therian) => {
      const name = label(therian.name, therian.therianId);
      const isShared = rivals.some((rival) => label(rival.name, rival.therianId) === name);
      const shown = isShared ? `${name} (${terms[locale].sides[side].toLowerCase()})` : name;
      return { ...therian, therianId: `${side}:${therian.therianId}`, name: shown };
    });
  return { attacker: rename('attacker', setup.defender), defender: rename('defender', setup.attacker) };
}

function label(name: string | null, id: string): string {
  return printable(name || id);
}

function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

function teamLines({ auras, slots }: BattleState, locale: Locale): string[] {
  return auras.map(({ side, auraId }) => {
    const names = slots.filter((slot) => slot.side === side).map((slot) => label(slot.name, slot.therianId));
    return `${terms[locale].sides[side]}: ${names.join(', ')} (${auraName(auraId, locale)})`;
  });
}

function survivors({ slots }: BattleState): string[] {
  return slots
    .filter((slot) => !slot.isDead)
    .map((slot) => `  ${label(slot.name, slot.therianId)}: ${slot.currentHp}/${slot.maxHp}`);
}

function turnLines(entry: ActionLogEntry, locale: Locale): string[] {
  const say = commentaryTexts[locale];
  const actor = label(entry.actorName, entry.actorId);
  if (entry.abilityId === 'stun') return [`  ${say.losesTurn(actor)}`];
  return [
    `  ${say.uses(actor, abilityName(entry.abilityId, locale))}`,
    ...entry.results.map((result) => resultLine(result, locale)),
  ];
}

function resultLine(result: ActionResult, locale: Locale): string {
  const say = commentaryTexts[locale];
  const { damage, absorbed, heal, effect } = result;
  const facts = [
    result.missed && say.missed,
    result.blocked && say.blocked,
    result.critical && say.critical,
    damage !== undefined && say.damage(damage),
    absorbed && say.absorbed(absorbed),
    heal && say.heal(heal),
    effect?.stat && `${say.stats[effect.stat]} ${effect.value > 0 ? '+' : ''}${figures[locale].percent(effect.value)}`,
    result.stun && say.stunned,
    result.died && say.falls,
  ];
  return `    ${label(result.targetName, result.targetId)}: ${facts.filter(Boolean).join(', ')}`;
}

/** What reflection and auras did beside the action itself. */
function asides(
  state: BattleState,
  { changes, triggers }: Consequences,
  isWanted: (event: { atRoundStart?: boolean }) => boolean,
  locale: Locale,
): string[] {
  const nameOf = (id: string): string => label(state.slots.find((slot) => slot.therianId === id)?.name ?? null, id);
  const indirect = changes.filter(
    (change) => isWanted(change) && (change.cause === 'aura' || change.cause === 'reflect'),
  );
  return [
    ...triggers.filter(isWanted).map(({ auraId, therianId }) => {
      const touched = therianId === undefined ? '' : `: ${nameOf(therianId)}`;
      return `    ${commentaryTexts[locale].triggers(auraName(auraId, locale))}${touched}`;
    }),
    ...indirect.map((change) =>
      changeLine(change, label(state.slots[change.slotIndex]?.name ?? null, change.therianId), locale),
    ),
  ];
}

function changeLine({ auraId, hp, shield, died }: HealthChange, name: string, locale: Locale): string {
  const say = commentaryTexts[locale];
  const facts = [hp && say.hp(signed(hp)), shield && say.shield(signed(shield)), died && say.falls];
  return `    ${name}: ${facts.filter(Boolean).join(', ')} (${auraId ? auraName(auraId, locale) : say.reflection})`;
}
