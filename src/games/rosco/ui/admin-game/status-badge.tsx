import type { JSX } from 'preact';
import { Badge } from '../../../../ui/badge.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { gameTabMessages } from '../../messages/game-tab.ts';
import type { Status } from '../../rules/shapes.ts';

const TONES = { lobby: 'info', playing: 'success', paused: 'warning', finished: 'neutral' } as const;

export function StatusBadge({ status }: { status: Status }): JSX.Element {
  return <Badge tone={TONES[status]}>{useMessages(gameTabMessages).status[status]}</Badge>;
}
