import { useEffect, useState } from 'preact/hooks';
import { type LiveRoom, useRoom } from '../../../../ui/room/use-room.ts';
import { useResource } from '../../../../ui/use-resource.ts';
import type { ArenaView, BattleEvent, BattleRecord } from '../../contract.ts';
import { withEvent } from '../../room/record.ts';

const RETRY_MS = 3000;

export interface LiveBattle {
  room: LiveRoom<ArenaView>;
  /** Null until the fight has started and its turns have arrived. */
  record: BattleRecord | null;
}

function progressOf(record: BattleRecord | null): number {
  return record ? record.turns.length + (record.ending ? 1 : 0) : -1;
}

/** Follows a battle: events arrive on the socket, and whatever was missed while away is fetched. */
export function useBattle(code: string, role: 'player' | 'spectator'): LiveBattle {
  const [record, setRecord] = useState<BattleRecord | null>(null);
  const onCue = (event: BattleEvent) => setRecord((known) => withEvent(known, event));
  const room = useRoom<ArenaView, BattleEvent>({ code, role, onCue });
  const { view, status } = room;

  const hasStarted = view?.phase === 'active' || view?.phase === 'completed';
  const isBehind = hasStarted && progressOf(record) < view.turnCount + (view.phase === 'completed' ? 1 : 0);
  // Asking also wakes an AI whose move was lost with the server.
  const [wakesAi, setWakesAi] = useState(false);
  const isAiToAct = Boolean(view?.aiLevel) && (view?.sideToAct === 'defender' || view?.phase === 'waiting');
  useEffect(() => setWakesAi(status === 'live' && isAiToAct), [status]);

  const isWanted = status === 'live' && (isBehind || (wakesAi && isAiToAct));
  const fetched = useResource<{ record: BattleRecord | null }>(
    isWanted ? `/api/pvp/${encodeURIComponent(code)}/record` : null,
  );
  useEffect(() => {
    const latest = fetched.data?.record ?? null;
    setRecord((known) => (progressOf(latest) > progressOf(known) ? latest : known));
    if (fetched.data) setWakesAi(false);
    if (!fetched.data && !fetched.error) return;
    // Still wanted a moment later: the request failed, or a turn was played while it travelled.
    const timer = setTimeout(fetched.reload, fetched.error ? RETRY_MS : 100);
    return () => clearTimeout(timer);
  }, [fetched.data, fetched.error]);

  return { room, record };
}
