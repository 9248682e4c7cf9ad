import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../../../ui/button.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { Notice } from '../../../../ui/notice.tsx';
import { wordsMessages } from '../../messages/words.ts';
import type { Letter } from '../../rules/alphabet.ts';
import { isPlayable } from '../../rules/theme.ts';
import { type Summary, shortfallOf } from './draft/summary.ts';

interface NextStepProps {
  summary: Summary;
  onComplete(letter: Letter): void;
  /** Another way to get words. */
  children: ComponentChildren;
}

/** How much of the wheel can be played, and the letter that is closest to joining it. */
export function NextStep({ summary, onComplete, children }: NextStepProps): JSX.Element {
  const t = useMessages(wordsMessages);
  const letters = Object.values(summary.letters);
  const [next, ...others] = letters.filter(shortfallOf).sort((one, other) => shortfallOf(one) - shortfallOf(other));
  const playable = t.playable(letters.filter(isPlayable).length);

  if (summary.total === 0) {
    return (
      <Notice title={t.emptyTheme} action={children}>
        {t.emptyThemeHint}
      </Notice>
    );
  }
  if (!next) return <Notice tone="success" title={playable} action={children} />;

  const actions = (
    <div class="row tight">
      <Button onClick={() => onComplete(next.letter)}>{t.complete(next.letter)}</Button>
      {children}
    </div>
  );
  return (
    // A letter that nobody has begun, such as K or W, is usually left out on purpose.
    <Notice
      tone={next.total > 0 ? 'warning' : 'neutral'}
      title={t.missing(shortfallOf(next), next.letter)}
      action={actions}
    >
      {playable} {others.length > 0 && t.alsoShort(others.map(({ letter }) => letter).join(', '))}
    </Notice>
  );
}
