import { ArrowBigDown, ArrowBigUp, Hourglass } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLocale, useMessages } from '../../../../ui/locale.ts';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import { battleMessages } from '../../messages/battle.ts';
import { fieldMessages } from '../../messages/field.ts';
import { findAbility } from '../../rules/abilities.ts';
import { ARCHETYPE_TRAITS, typeMultiplier } from '../../rules/archetypes.ts';
import { abilityName, describeAbility } from '../../rules/catalogue.ts';
import type { MovePreview, Range, TargetPreview, TurnSlot } from '../../rules/types.ts';
import { effectName } from '../field/narration.ts';
import { AbilityIcon } from '../therian/icons.tsx';
import { Face } from '../therian/parts.tsx';
import styles from './move-panel.module.css';

const TARGET_KEYS = ['q', 'w', 'e'];

interface MovePanelProps {
  actor: TurnSlot;
  slots: readonly TurnSlot[];
  abilityId: string;
  onAbility(abilityId: string): void;
  /** The chosen ability's legal moves: one for each target, or one in all. */
  moves: readonly MovePreview[];
  onMove(move: MovePreview): void;
}

/** An ability, and then its target. The innate attack starts chosen, so that most turns are one tap. */
export function MovePanel({ actor, slots, abilityId, onAbility, moves, onMove }: MovePanelProps): JSX.Element {
  const t = useMessages(battleMessages);
  const { readyIn } = useMessages(fieldMessages);
  const locale = useLocale();
  const usable = [actor.innateAbilityId, ...actor.equippedAbilities.filter((id) => findAbility(id)?.kind === 'active')];
  const ability = findAbility(abilityId);
  const recoil = moves.find(({ actorKnockOutChance }) => actorKnockOutChance > 0);
  useHotkeys({
    ...Object.fromEntries(usable.map((id, index) => [index + 1, !actor.cooldowns[id] && (() => onAbility(id))])),
    ...Object.fromEntries(moves.map((move, index) => [TARGET_KEYS[index], () => onMove(move)])),
  });

  return (
    <div class={styles.panel}>
      <fieldset class={styles.abilities} aria-label={t.abilities}>
        {usable.map((id, index) => {
          const wait = actor.cooldowns[id];
          return (
            <button
              key={id}
              type="button"
              aria-pressed={id === abilityId}
              aria-keyshortcuts={String(index + 1)}
              disabled={Boolean(wait)}
              onClick={() => onAbility(id)}
            >
              {wait ? <Hourglass aria-hidden /> : <AbilityIcon abilityId={id} />}
              <span>
                {abilityName(id, locale)} {wait && <small>{readyIn(wait)}</small>}
              </span>
            </button>
          );
        })}
      </fieldset>
      <p class={styles.help}>
        <strong>{actor.name}:</strong> {ability && describeAbility(ability, locale)}{' '}
        {recoil && <strong class={styles.risk}>{t.recoil}</strong>}
      </p>
      <fieldset class={styles.moves} aria-label={t.targets}>
        {moves.map((move, index) => (
          <button
            key={`${abilityId}-${move.targetId}`}
            type="button"
            aria-keyshortcuts={TARGET_KEYS[index]}
            onClick={() => onMove(move)}
          >
            <span class="visually-hidden">{t.use(abilityName(abilityId, locale))}</span>
            {move.targets.map((preview) => (
              <Forecast
                key={preview.targetId}
                actor={actor}
                target={slots.find(({ therianId }) => therianId === preview.targetId) ?? actor}
                abilityId={abilityId}
                preview={preview}
              />
            ))}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

interface ForecastProps {
  actor: TurnSlot;
  target: TurnSlot;
  abilityId: string;
  preview: TargetPreview;
}

/** Only what is certain reads 0% or 100%. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

function span({ min, max }: Range): string {
  return min === max ? String(min) : `${min}–${max}`;
}

function Forecast({ actor, target, abilityId, preview }: ForecastProps): JSX.Element {
  const t = useMessages(battleMessages);
  const locale = useLocale();
  const { damage, heal, blockChance, critChance, missChance, knockOutChance } = preview;
  const { effect, healing = 0 } = findAbility(abilityId) ?? {};
  const matchup = typeMultiplier(ARCHETYPE_TRAITS[actor.archetype], target.archetype);
  return (
    <span class={styles.forecast}>
      <span class={styles.who}>
        <Face therian={target} />
        <strong>{target.name}</strong>
      </span>
      {damage && (
        <>
          <span class={styles.amount}>
            {span(damage)} <span class="visually-hidden">{t.damage}</span>
            {matchup > 1 && <ArrowBigUp class={styles.strong} role="img" aria-label={t.strong} />}
            {matchup < 1 && <ArrowBigDown class={styles.weak} role="img" aria-label={t.weak} />}
          </span>
          <span class={styles.chances}>
            <span>{t.block(percent(blockChance))}</span> <span>{t.crit(percent(critChance))}</span>
          </span>
        </>
      )}
      {healing > 0 && <span class={heal > 0 ? styles.amount : undefined}>{heal > 0 ? `+${heal}` : t.fullHealth}</span>}
      {effect && <span>{effectName(effect, locale)}</span>}
      <span class={styles.flags}>
        {knockOutChance > 0 && <b data-tone="warning">{t.knockOut(percent(knockOutChance))}</b>}
        {missChance > 0 && <b data-tone="danger">{t.miss(percent(missChance))}</b>}
      </span>
    </span>
  );
}
