import { Flag, Gauge, Rabbit, SkipForward, Snail, Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { announce } from '../../../../ui/announce.ts';
import { Button, IconButton } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { useLocale, useMessages } from '../../../../ui/locale.ts';
import { Page } from '../../../../ui/page.tsx';
import { RoomGate } from '../../../../ui/room/room-gate.tsx';
import type { LiveRoom } from '../../../../ui/room/use-room.ts';
import { storage } from '../../../../ui/storage.ts';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import type { ArenaView, BattleRecord } from '../../contract.ts';
import { battleMessages } from '../../messages/battle.ts';
import { frameAt } from '../../room/record.ts';
import type { MovePreview, TurnSlot } from '../../rules/types.ts';
import { FieldPage } from '../field/field-page.tsx';
import { contenderName } from '../therian/contender-name.ts';
import { Face } from '../therian/parts.tsx';
import styles from './battle.module.css';
import { MovePanel } from './move-panel.tsx';
import { Result } from './result.tsx';
import { TurnClock } from './turn-clock.tsx';
import { useCommand } from './use-command.ts';
import { useLivePlayback } from './use-live-playback.ts';

const SPEEDS = {
  normal: { stepMs: 200, icon: Gauge, next: 'slow' },
  slow: { stepMs: 900, icon: Snail, next: 'fast' },
  fast: { stepMs: 60, icon: Rabbit, next: 'normal' },
} as const;
type Speed = keyof typeof SPEEDS;

interface FightScreenProps {
  room: LiveRoom<ArenaView>;
  view: ArenaView;
  record: BattleRecord;
}

function useSpeed(): [Speed, () => void] {
  const [speed, setSpeed] = useState(() => storage.get<Speed>('arena-speed') ?? 'normal');
  function cycle(): void {
    storage.set('arena-speed', SPEEDS[speed].next);
    setSpeed(SPEEDS[speed].next);
  }
  return [speed, cycle];
}

export function FightScreen({ room, view, record }: FightScreenProps): JSX.Element {
  const t = useMessages(battleMessages);
  const [speed, cycleSpeed] = useSpeed();
  const playback = useLivePlayback(record, SPEEDS[speed].stepMs);
  const command = useCommand(room.code);
  const [choice, setChoice] = useState<{ promptId: string | null; abilityId: string }>();

  const { slots, turnIndex } = frameAt(record, playback.shown);
  const actor = slots[turnIndex] as TurnSlot;
  const isAnimating = playback.shown < record.turns.length;
  const isToMove = playback.shown === view.turnCount && view.previews.length > 0 && !command.busy;
  const abilityId = choice?.promptId === view.promptId ? choice.abilityId : actor.innateAbilityId;
  const moves = isToMove ? view.previews.filter((preview) => preview.abilityId === abilityId) : [];
  const play = ({ targetId }: MovePreview) => command.run('action', { abilityId, targetId, promptId: view.promptId });
  const aims = new Map(
    moves.flatMap((move) => move.targets.map(({ targetId }) => [targetId, () => play(move)] as const)),
  );
  const skip = () => playback.jumpTo(record.turns.length);

  useHotkeys({ s: isAnimating && skip, v: cycleSpeed });
  useEffect(() => {
    if (isToMove) announce(t.yourTurn(actor.name ?? ''));
  }, [isToMove, view.promptId]);

  if (playback.isOver) {
    return (
      <Page title={t.title} width="narrow">
        <RoomGate room={room}>{() => <Result code={room.code} view={view} record={record} />}</RoomGate>
      </Page>
    );
  }

  const actions = (
    <>
      <IconButton icon={SPEEDS[speed].icon} label={t.speeds[speed]} onClick={cycleSpeed} />
      {view.side && <Forfeit code={room.code} />}
    </>
  );
  const canStartTimer =
    view.side &&
    !view.aiLevel &&
    view.turnSeconds === null &&
    view.sideToAct === actor.side &&
    actor.side !== view.side;
  return (
    <FieldPage
      title={t.title}
      actions={actions}
      record={record}
      position={playback}
      contenders={view.contenders}
      nearSide={view.side ?? 'attacker'}
      aims={aims}
      clock={<TurnClock room={room} />}
    >
      <div class={styles.controls}>
        <RoomGate room={room}>
          {() =>
            isToMove ? (
              <MovePanel
                actor={actor}
                slots={slots}
                abilityId={abilityId}
                onAbility={(id) => setChoice({ promptId: view.promptId, abilityId: id })}
                moves={moves}
                onMove={play}
              />
            ) : (
              <div class={styles.waiting}>
                {!record.ending && <WhoActs view={view} actor={actor} isAnimating={isAnimating} />}
                {isAnimating && (
                  <Button icon={SkipForward} hotkey="S" onClick={skip}>
                    {t.skip}
                  </Button>
                )}
                {!isAnimating && canStartTimer && (
                  <Button variant="ghost" icon={Timer} onClick={() => command.run('timer')}>
                    {t.startTimer}
                  </Button>
                )}
              </div>
            )
          }
        </RoomGate>
      </div>
    </FieldPage>
  );
}

function WhoActs({
  view,
  actor,
  isAnimating,
}: {
  view: ArenaView;
  actor: TurnSlot;
  isAnimating: boolean;
}): JSX.Element {
  const t = useMessages(battleMessages);
  const owner = contenderName(view.contenders[actor.side], useLocale());
  const isThinking = view.aiLevel !== null && actor.side === 'defender' && !isAnimating;
  return (
    <p class={styles.whoActs}>
      <Face therian={actor} />
      {isThinking ? t.thinking : t.turnOf(owner, actor.name ?? '')}
    </p>
  );
}

function Forfeit({ code }: { code: string }): JSX.Element {
  const t = useMessages(battleMessages);
  const command = useCommand(code);
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const answers = (
    <>
      <Button onClick={close}>{t.keepFighting}</Button>
      <Button variant="danger" busy={command.busy} onClick={() => command.run('forfeit').then(close)}>
        {t.forfeit}
      </Button>
    </>
  );
  return (
    <>
      <IconButton icon={Flag} label={t.forfeit} onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={t.forfeitTitle} onClose={close} actions={answers}>
          <p>{t.forfeitHelp}</p>
        </Dialog>
      )}
    </>
  );
}
