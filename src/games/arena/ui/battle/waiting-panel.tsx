import { SkipForward, Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../../../../ui/announce.ts';
import { Button } from '../../../../ui/button.tsx';
import { useLocale, useMessages } from '../../../../ui/locale.ts';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import type { ArenaView } from '../../contract.ts';
import { battleMessages } from '../../messages/battle.ts';
import type { TurnSlot } from '../../rules/types.ts';
import { contenderName } from '../therian/contender-name.ts';
import { Face } from '../therian/parts.tsx';
import styles from './battle.module.css';
import { useCommand } from './use-command.ts';

interface WaitingPanelProps {
  code: string;
  view: ArenaView;
  actor: TurnSlot;
  /** Given while turns are still being animated. */
  onSkip: (() => void) | undefined;
}

/** In the place of the moves, while there is nothing to choose. */
export function WaitingPanel({ code, view, actor, onSkip }: WaitingPanelProps): JSX.Element {
  const t = useMessages(battleMessages);
  const command = useCommand(code);
  const owner = contenderName(view.contenders[actor.side], useLocale());
  const isDuel = view.aiLevel === null;
  const awaitsRival = !onSkip && view.sideToAct === actor.side && actor.side !== view.side;
  const line = awaitsRival && !isDuel ? t.thinking : t.turnOf(owner, actor.name ?? '');
  useHotkeys({ s: onSkip });
  useEffect(() => {
    if (awaitsRival && isDuel) announce(line);
  }, [awaitsRival, line]);

  return (
    <div class={styles.waiting}>
      {view.phase === 'active' && (
        <p class={styles.whoActs}>
          <Face therian={actor} /> {line}
        </p>
      )}
      {onSkip && (
        <Button icon={SkipForward} hotkey="S" onClick={onSkip}>
          {t.skip}
        </Button>
      )}
      {awaitsRival && isDuel && view.side && view.turnSeconds === null && (
        <Button variant="ghost" icon={Timer} onClick={() => command.run('timer')}>
          {t.startTimer}
        </Button>
      )}
      {awaitsRival && isDuel && <p class="muted">{t.watchWith(code.toUpperCase())}</p>}
    </div>
  );
}
