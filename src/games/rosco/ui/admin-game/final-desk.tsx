import { Plus, Repeat, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { api } from '../../../../ui/api.ts';
import { Button, LinkButton } from '../../../../ui/button.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { useAction } from '../../../../ui/use-action.ts';
import { useCountdown } from '../../../../ui/use-countdown.ts';
import { deskMessages } from '../../messages/desk.ts';
import type { DeskView, FinalView, View } from '../../rules/shapes.ts';
import { FinalScreen } from '../game/final-screen.tsx';
import { nameOf } from '../game/narration.ts';
import type { LiveGame } from '../game/use-game.ts';
import styles from './desk.module.css';
import { ModeratorClue } from './moderator-clue.tsx';
import { VerdictButtons } from './verdict-buttons.tsx';

interface FinalDeskProps {
  game: LiveGame;
  view: View;
  final: FinalView;
}

/** The letter that was open when time ended the game, for as long as it can be judged. */
function LastLetter({
  game,
  view,
  buzzer,
}: FinalDeskProps & { buzzer: NonNullable<DeskView['buzzer']> }): JSX.Element | null {
  const t = useMessages(deskMessages);
  const leftMs = useCountdown({ remainingMs: buzzer.remainingMs ?? 0, running: true, receivedAt: game.receivedAt });
  if (leftMs === 0) return null;
  return (
    <div class={`${styles.main} ${styles.late}`}>
      <p class={styles.situation} data-tone="warning">
        {t.atBuzzer(nameOf(view, buzzer.player), buzzer.clue.letter)}
      </p>
      <ModeratorClue clue={buzzer.clue} aside={<strong role="timer">{Math.ceil(leftMs / 1000)} s</strong>} />
      <VerdictButtons game={game} canJudge />
    </div>
  );
}

export function FinalDesk(props: FinalDeskProps): JSX.Element {
  const { game, view, final } = props;
  const t = useMessages(deskMessages);
  const rematch = useAction(() => api.post(`/api/games/${view.code}/rematch`));
  return (
    <>
      {view.desk?.buzzer && <LastLetter {...props} buzzer={view.desk.buzzer} />}
      <FinalScreen view={view} final={final}>
        {view.rematch ? (
          <LinkButton variant="primary" icon={Repeat} href={`/admin?tab=moderacion&codigo=${view.rematch}`}>
            {t.seeRematch}
          </LinkButton>
        ) : (
          <Button variant="primary" icon={Repeat} busy={rematch.busy} onClick={rematch.run}>
            {t.rematch}
          </Button>
        )}
        {view.desk?.canUndo && (
          <Button icon={Undo2} hotkey="Z" onClick={() => game.act({ type: 'undo' })}>
            {t.undo}
          </Button>
        )}
        <LinkButton variant="ghost" icon={Plus} href="/admin?tab=partida">
          {t.newGame}
        </LinkButton>
      </FinalScreen>
    </>
  );
}
