import { ArrowLeft, Crown, DoorOpen, Trash2, UserMinus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { api } from '../../../../ui/api.ts';
import { Avatar } from '../../../../ui/avatar.tsx';
import { Badge } from '../../../../ui/badge.tsx';
import { Button, IconButton, LinkButton } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Select, TextInput } from '../../../../ui/field.tsx';
import { Form } from '../../../../ui/form.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { useStore } from '../../../../ui/store.ts';
import { Switch } from '../../../../ui/switch.tsx';
import { useAction } from '../../../../ui/use-action.ts';
import { partyMessages } from '../../messages/page-party.ts';
import { PARTY_LIMITS } from '../../party/limits.ts';
import type { Member } from '../../party/shapes.ts';
import type { TableOptions } from '../../rules/types.ts';
import { bookKilograms, setBookKilograms } from '../parts/figures.ts';
import { partyPath } from '../parts/paths.ts';
import styles from './party.module.css';
import { useParty } from './party-context.ts';
import { SuccessionDialog } from './succession.tsx';

const USUAL_LIMITS = [0, 1, 2, 3, 4, 5, 6, 10, PARTY_LIMITS.attunement];

function TableRules(): JSX.Element {
  const t = useMessages(partyMessages);
  const { view, act } = useParty();
  const { coinsWeigh, variantEncumbrance, attunementLimit } = view.options;
  const disabled = !view.you.isMaster;
  const set = (changes: Partial<TableOptions>) => act({ type: 'editParty', ...changes });
  const limits = [...new Set([...USUAL_LIMITS, attunementLimit])].map(String);
  return (
    <section class="stack tight">
      <h3>{t.table}</h3>
      {disabled && <p class="muted">{t.masterSets}</p>}
      <Switch
        label={t.coinsWeigh}
        hint={t.coinsWeighHelp}
        checked={coinsWeigh}
        disabled={disabled}
        onValue={(isOn) => set({ coinsWeigh: isOn })}
      />
      <Switch
        label={t.variant}
        hint={t.variantHelp}
        checked={variantEncumbrance}
        disabled={disabled}
        onValue={(isOn) => set({ variantEncumbrance: isOn })}
      />
      <Select
        label={t.attunementLimit}
        value={String(attunementLimit)}
        options={limits.map((value) => ({ value, label: value }))}
        disabled={disabled}
        onValue={(limit) => set({ attunementLimit: Number(limit) })}
      />
    </section>
  );
}

function People({ onHandOver }: { onHandOver: (successor: Member) => void }): JSX.Element {
  const t = useMessages(partyMessages);
  const { view, act } = useParty();
  const [name, setName] = useState(view.name);
  return (
    <section class="stack tight">
      <h3>{t.members}</h3>
      <ul class={styles.members}>
        {view.members.map((member) => (
          <li key={member.id}>
            <Avatar name={member.name} />
            <span class="grow">{member.name}</span>
            {member.id === view.masterId && (
              <Badge tone="brand" icon={Crown}>
                {t.master}
              </Badge>
            )}
            {member.id !== view.masterId && view.you.isMaster && (
              <>
                <IconButton icon={Crown} label={t.handOver(member.name)} onClick={() => onHandOver(member)} />
                <IconButton
                  icon={UserMinus}
                  label={t.remove(member.name)}
                  onClick={() => act({ type: 'removeMember', memberId: member.id })}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      {view.you.isMaster && (
        <Form class={styles.rename} onSubmit={() => name.trim() && act({ type: 'editParty', name })}>
          <TextInput label={t.partyName} value={name} onValue={setName} maxLength={PARTY_LIMITS.nameLength} />
          <Button type="submit">{t.rename}</Button>
        </Form>
      )}
    </section>
  );
}

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useMessages(partyMessages);
  const { view } = useParty();
  const [, navigate] = useLocation();
  const [isDeleting, setDeleting] = useState(false);
  const [successor, setSuccessor] = useState<Member>();
  const isBookRounding = useStore(bookKilograms);
  const depart = useAction(async (path: string) => {
    await api.delete(partyPath(view.code) + path);
    navigate('/inventario');
  });
  const deleteLabel = view.isSolo ? t.deleteSheet : t.deleteParty;

  if (successor) return <SuccessionDialog successor={successor} onClose={onClose} />;

  // No ledger can undo this, so it asks.
  if (isDeleting) {
    const actions = (
      <>
        <Button onClick={onClose}>{t.keep}</Button>
        <Button variant="danger" busy={depart.busy} onClick={() => depart.run('')}>
          {t.deleteForGood}
        </Button>
      </>
    );
    return (
      <Dialog key="delete" title={deleteLabel} onClose={onClose} actions={actions}>
        <p>{t.deleteWarning(view.name)}</p>
      </Dialog>
    );
  }

  return (
    <Dialog title={t.settings} onClose={onClose}>
      <LinkButton href="/inventario" icon={ArrowLeft}>
        {t.allParties}
      </LinkButton>
      <Switch label={t.bookKilograms} hint={t.bookKilogramsHelp} checked={isBookRounding} onValue={setBookKilograms} />
      <hr />
      <TableRules />
      <hr />
      {!view.isSolo && <People onHandOver={setSuccessor} />}
      {view.you.isMaster ? (
        <Button variant="ghost" icon={Trash2} onClick={() => setDeleting(true)}>
          {deleteLabel}
        </Button>
      ) : (
        <Button
          variant="ghost"
          icon={DoorOpen}
          busy={depart.busy}
          onClick={() => depart.run(`/members/${view.you.id}`)}
        >
          {t.leave}
        </Button>
      )}
    </Dialog>
  );
}
