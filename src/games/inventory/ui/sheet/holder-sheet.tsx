import { Archive, ChevronRight, Download, Eye, EyeOff, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../../../ui/button.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { gearTerms } from '../../messages/gear-terms.ts';
import { sheetMessages } from '../../messages/page-sheet.ts';
import { LOOT } from '../../party/shapes.ts';
import type { CharacterView } from '../../party/views.ts';
import { countCoins } from '../../rules/coins.ts';
import { armourClass } from '../../rules/combat.ts';
import { findItem } from '../../rules/inventory.ts';
import { loadOf } from '../../rules/load.ts';
import { EditCharacter } from '../character/edit-character.tsx';
import { AddDialog } from '../item/add-dialog.tsx';
import { ItemDialog } from '../item/item-dialog.tsx';
import { CoinPile } from '../parts/coin-pile.tsx';
import { ArmourCrest } from '../parts/emblems.tsx';
import { joinFacts } from '../parts/figures.ts';
import { LoadBar } from '../parts/load-bar.tsx';
import { type OpenHolder, useParty } from '../party/party-context.ts';
import { CoinsDialog } from './coins-dialog.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { ItemList } from './item-list.tsx';
import styles from './sheet.module.css';
import { Slots } from './slots.tsx';
import { Warnings } from './warnings.tsx';

function CharacterHead({
  holder,
  character,
  onEdit,
}: {
  holder: OpenHolder;
  character: CharacterView;
  onEdit: () => void;
}): JSX.Element {
  const t = useMessages(sheetMessages);
  const terms = useMessages(gearTerms);
  const { options } = useParty().view;
  const { unmetStrength, stealthDisadvantage } = armourClass(holder.inventory, character);
  const drawbacks = joinFacts([
    unmetStrength !== null && terms.needsStrength(unmetStrength),
    stealthDisadvantage && terms.noisy,
  ]);
  const scores = (['strength', 'dexterity'] as const).map(
    (score) => character[score] !== null && `${terms[score]}\u00a0${character[score]}`,
  );
  return (
    <>
      <div class={styles.head}>
        <ArmourCrest value={character.armourClass} />
        <div class="grow">
          <h2>{character.name}</h2>
          <p class="muted">{joinFacts(scores)}</p>
        </div>
        <IconButton icon={Pencil} label={t.editSheet} onClick={onEdit} />
      </div>
      {drawbacks && <p class={styles.drawbacks}>{drawbacks}</p>}
      <LoadBar load={character.load} hasThresholds={options.variantEncumbrance} />
      {character.load.maxLb === null && (
        <Button size="small" onClick={onEdit}>
          {t.setStrength}
        </Button>
      )}
    </>
  );
}

function StoreHead({ holder }: { holder: OpenHolder }): JSX.Element {
  const t = useMessages(sheetMessages);
  const { view, act } = useParty();
  const { id, name, inventory } = holder;
  const hasSomething = inventory.objetos.length + countCoins(inventory.monedas) > 0;
  return (
    <>
      <div class={styles.head}>
        <span class={styles.seal}>{id === LOOT ? <EyeOff aria-hidden /> : <Archive aria-hidden />}</span>
        <div class="grow">
          <h2>{name}</h2>
          <p class="muted">{id === LOOT ? t.lootHelp : t.stashHelp}</p>
        </div>
      </div>
      <LoadBar load={loadOf(inventory, view.options)} />
      {id === LOOT && hasSomething && (
        <Button variant="info" icon={Eye} onClick={() => act({ type: 'reveal' })}>
          {t.revealAll}
        </Button>
      )}
    </>
  );
}

/** A character's sheet, the stash or the hidden loot. */
export function HolderSheet({ holder }: { holder: OpenHolder }): JSX.Element {
  const t = useMessages(sheetMessages);
  const terms = useMessages(gearTerms);
  const [dialog, setDialog] = useState<'add' | 'coins' | 'export' | 'character' | { itemId: string } | null>(null);
  const close = () => setDialog(null);
  const openItem = (itemId: string) => setDialog({ itemId });
  const { character, inventory } = holder;
  const item = typeof dialog === 'object' ? findItem(inventory, dialog?.itemId) : undefined;
  // Someone else took it: its dialog must not come back if the item does.
  if (dialog && typeof dialog === 'object' && !item) close();

  return (
    <div class={styles.sheet}>
      <div class={styles.side}>
        <section class={styles.hero} data-holder={holder.id} aria-label={holder.name}>
          {character ? (
            <CharacterHead holder={holder} character={character} onEdit={() => setDialog('character')} />
          ) : (
            <StoreHead holder={holder} />
          )}
          <button type="button" class={styles.purse} onClick={() => setDialog('coins')}>
            <span class="visually-hidden">{terms.coins}: </span>
            <CoinPile coins={inventory.monedas} />
            <ChevronRight aria-hidden />
          </button>
        </section>
        {character && <Slots holder={holder} character={character} onOpen={openItem} />}
      </div>
      <div class={styles.column}>
        <Warnings holder={holder} />
        <ItemList holder={holder} onOpen={openItem} onAdd={() => setDialog('add')}>
          <IconButton icon={Download} label={t.download} onClick={() => setDialog('export')} />
        </ItemList>
      </div>
      {item && <ItemDialog holder={holder} item={item} onClose={close} />}
      {dialog === 'add' && <AddDialog holder={holder} onClose={close} />}
      {dialog === 'coins' && <CoinsDialog holder={holder} onClose={close} />}
      {dialog === 'export' && <ExportDialog holder={holder} onClose={close} />}
      {dialog === 'character' && character && <EditCharacter character={character} onClose={close} />}
    </div>
  );
}
