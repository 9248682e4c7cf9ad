import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Badge } from '../../../../ui/badge.tsx';
import { Button, LinkButton } from '../../../../ui/button.tsx';
import { Card } from '../../../../ui/card.tsx';
import { Loaded } from '../../../../ui/loaded.tsx';
import { useLocale, useMessages } from '../../../../ui/locale.ts';
import { useResource } from '../../../../ui/use-resource.ts';
import type { GameSummary } from '../../contract.ts';
import { gameTabMessages } from '../../messages/game-tab.ts';
import type { Status } from '../../rules/shapes.ts';
import styles from './game-tab.module.css';

const PAGE_SIZE = 10;
const TONES = { lobby: 'info', playing: 'success', paused: 'warning', finished: 'neutral' } as const;

function PastGame({ game }: { game: GameSummary }): JSX.Element {
  const t = useMessages(gameTabMessages);
  const date = new Date(game.created_at).toLocaleString(useLocale(), { dateStyle: 'medium', timeStyle: 'short' });
  const status = game.status as Status;
  return (
    <li class={styles.entry}>
      <div>
        <strong>{game.players.join(` ${t.versus} `)}</strong>
        <p class="muted">{[game.code, game.theme, date].filter(Boolean).join(' · ')}</p>
      </div>
      {game.hasResults ? (
        <>
          <Badge tone={TONES[status]}>{t.status[status]}</Badge>
          <LinkButton
            size="small"
            href={`/admin?tab=moderacion&codigo=${game.code}`}
            aria-label={t.openGame(game.code)}
          >
            {t.open}
          </LinkButton>
        </>
      ) : (
        <Badge>{t.noResults}</Badge>
      )}
    </li>
  );
}

export function PastGames(): JSX.Element | null {
  const t = useMessages(gameTabMessages);
  const [offset, setOffset] = useState(0);
  // One more than is shown tells whether there is another page.
  const games = useResource<GameSummary[]>(`/api/games?limit=${PAGE_SIZE + 1}&offset=${offset}`);
  if (offset === 0 && !games.data?.length && !games.error) return null;
  return (
    <Card title={t.pastGames}>
      <Loaded resource={games}>
        {(page) => (
          <>
            <ul class={styles.entries}>
              {page.slice(0, PAGE_SIZE).map((game) => (
                <PastGame key={game.code} game={game} />
              ))}
            </ul>
            {(offset > 0 || page.length > PAGE_SIZE) && (
              <div class="row">
                {offset > 0 && <Button onClick={() => setOffset(offset - PAGE_SIZE)}>{t.newer}</Button>}
                {page.length > PAGE_SIZE && <Button onClick={() => setOffset(offset + PAGE_SIZE)}>{t.older}</Button>}
              </div>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
