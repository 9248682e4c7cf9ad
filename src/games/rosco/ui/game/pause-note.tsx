import type { JSX } from 'preact';
import { useMessages } from '../../../../ui/locale.ts';
import { playMessages } from '../../messages/play.ts';
import type { View } from '../../rules/shapes.ts';
import { missedAnswer, pauseCause } from './narration.ts';
import styles from './pause-note.module.css';

/** The lines of a `NoteCard` that say why play has stopped. */
export function PauseNote({ view }: { view: View }): JSX.Element {
  const t = useMessages(playMessages);
  const cause = pauseCause(view, t);
  const answer = missedAnswer(view);
  return (
    <>
      {cause && <p>{cause}</p>}
      {answer && (
        <p>
          {t.answerWas} <strong class={styles.answer}>{answer}</strong>
        </p>
      )}
      <p class="muted">
        {t.inPause} · {t.nextLetter(view.players[view.activePlayer]?.nextLetter ?? '—')}
      </p>
    </>
  );
}
