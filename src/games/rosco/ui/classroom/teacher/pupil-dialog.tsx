import { UserX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../../../../ui/button.tsx';
import { Dialog } from '../../../../../ui/dialog.tsx';
import { TextInput } from '../../../../../ui/field.tsx';
import { Form } from '../../../../../ui/form.tsx';
import { Loaded } from '../../../../../ui/loaded.tsx';
import { useMessages } from '../../../../../ui/locale.ts';
import { QrCard } from '../../../../../ui/qr-card.tsx';
import { toast } from '../../../../../ui/toast.ts';
import { useResource } from '../../../../../ui/use-resource.ts';
import type { PupilSheet } from '../../../class-contract.ts';
import { LONGEST_NICKNAME } from '../../../classroom/limits.ts';
import type { Standing } from '../../../classroom/shapes.ts';
import { teacherMessages } from '../../../messages/class-teacher.ts';
import { wheelMessages } from '../../../messages/wheel.ts';
import { TapGuard } from '../../wheel/tap-guard.tsx';
import type { DeskProps } from './desk-props.ts';
import styles from './teacher.module.css';

type PupilProps = Pick<DeskProps, 'room'> & { pupil: Standing };

function RenameForm({ room, pupil }: PupilProps): JSX.Element {
  const t = useMessages(teacherMessages);
  const [name, setName] = useState(pupil.name);
  const [error, setError] = useState<string>();

  async function rename(): Promise<void> {
    if (name.trim() === '') return setError(t.noNickname);
    const sent = await room.send({ type: 'rename', pupil: pupil.id, name }, { quiet: true });
    setError(sent.ok ? undefined : sent.refusal.message);
    if (sent.ok) toast(t.renamed, { tone: 'success' });
  }

  return (
    <Form class={styles.rename} onSubmit={rename}>
      <TextInput
        label={t.nickname}
        hideLabel
        value={name}
        onValue={setName}
        error={error}
        maxLength={LONGEST_NICKNAME}
        autocomplete="off"
      />
      <Button type="submit">{t.rename}</Button>
    </Form>
  );
}

function Answers({ room, pupil, letters }: PupilProps & Pick<PupilSheet, 'letters'>): JSX.Element {
  const t = useMessages(teacherMessages);
  const names = useMessages(wheelMessages).status;
  const answered = letters.filter(({ status }) => status === 'correct' || status === 'wrong');
  if (answered.length === 0) return <p class="muted">{t.noAnswers}</p>;
  return (
    <TapGuard>
      <ul class={styles.entries} aria-label={t.answers}>
        {answered.map(({ letter, status, definition, typed, answer }) => {
          const result = status === 'correct' ? 'wrong' : 'correct';
          return (
            <li key={letter} data-tone={status === 'correct' ? 'success' : 'danger'}>
              <span class={styles.letter}>{letter}</span>
              <div>
                <p class={styles.verdict}>{[names[status], typed && t.typed(typed)].filter(Boolean).join(' · ')}</p>
                <p class="muted">
                  {answer && <strong>{answer}: </strong>}
                  {definition}
                </p>
              </div>
              <Button
                size="small"
                aria-label={`${t.overrule[result]}: ${letter}`}
                onClick={() => room.send({ type: 'overrule', pupils: [pupil.id], letter, result })}
              >
                {t.overrule[result]}
              </Button>
            </li>
          );
        })}
      </ul>
    </TapGuard>
  );
}

export function PupilDialog({
  room,
  view,
  pupil,
  onClose,
}: DeskProps & PupilProps & { onClose: () => void }): JSX.Element {
  const t = useMessages(teacherMessages);
  const sheet = useResource<PupilSheet>(`/api/classes/${view.code}/pupils/${pupil.id}`);
  useEffect(() => void sheet.reload(), [pupil.marks, view.status]);

  async function remove(): Promise<void> {
    onClose();
    const { ok } = await room.send({ type: 'remove', pupil: pupil.id });
    if (ok) toast(t.removed(pupil.name), { undo: () => room.send({ type: 'restore', pupil: pupil.id }) });
  }

  const removeButton = (
    <Button variant="danger" icon={UserX} onClick={remove}>
      {t.remove}
    </Button>
  );
  return (
    <Dialog wide title={pupil.name} onClose={onClose} actions={removeButton}>
      <RenameForm room={room} pupil={pupil} />
      <Loaded resource={sheet}>
        {({ link, letters }) => (
          <>
            <details class={styles.fold}>
              <summary>{t.otherDevice}</summary>
              <QrCard title={t.ownQr(pupil.name)} url={link} />
            </details>
            <Answers room={room} pupil={pupil} letters={letters} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
