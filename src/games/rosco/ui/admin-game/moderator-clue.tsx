import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../../../ui/locale.ts';
import { deskMessages } from '../../messages/desk.ts';
import type { ClueView } from '../../rules/shapes.ts';
import { ClueCard } from '../wheel/clue-card.tsx';
import styles from './desk.module.css';

export function ModeratorClue({ clue, aside }: { clue: ClueView; aside?: ComponentChildren }): JSX.Element {
  const t = useMessages(deskMessages);
  return (
    <ClueCard clue={clue} aside={aside} class={styles.clue}>
      <p class={styles.answer}>
        <span class="visually-hidden">{t.answer}: </span>
        <strong>{clue.answer}</strong>
        {Boolean(clue.alt?.length) && (
          <span class="muted">
            {t.alsoAccepted}: {clue.alt?.join(', ')}
          </span>
        )}
      </p>
    </ClueCard>
  );
}
