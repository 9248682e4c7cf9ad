import { Medal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../../../../../ui/announce.ts';
import { useMessages } from '../../../../../ui/locale.ts';
import { PODIUM_PLACES } from '../../../classroom/limits.ts';
import type { PupilView } from '../../../classroom/shapes.ts';
import { pupilMessages } from '../../../messages/class-pupil.ts';
import type { FinalLetter } from '../../../rules/shapes.ts';
import { AnswerList } from '../../game/answer-list.tsx';
import { Tally } from '../../wheel/figures.tsx';
import { Wheel } from '../../wheel/wheel.tsx';
import styles from './pupil.module.css';

export function PupilResult({ view, letters }: { view: PupilView; letters: readonly FinalLetter[] }): JSX.Element {
  const t = useMessages(pupilMessages);
  const isOnPodium = view.rank <= PODIUM_PLACES && view.correct > 0;
  const place = t.place(view.rank, view.classSize);
  useEffect(() => announce(`${t.over}. ${place}`), [place]);
  return (
    <div class={styles.result}>
      <div class={styles.summary}>
        <h2>{isOnPodium ? t.podium : t.over}</h2>
        <Wheel name={view.name} letters={view.letters}>
          {isOnPodium && <Medal class={styles.medal} aria-hidden />}
          <strong class={styles.place}>{place}</strong>
          <Tally class={styles.tally} correct={view.correct} wrong={view.wrong} />
        </Wheel>
      </div>
      <AnswerList title={t.answers} letters={letters} />
    </div>
  );
}
