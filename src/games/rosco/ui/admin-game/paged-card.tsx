import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/button.tsx';
import { Card } from '../../../../ui/card.tsx';
import { Loaded } from '../../../../ui/loaded.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { useResource } from '../../../../ui/use-resource.ts';
import { gameTabMessages } from '../../messages/game-tab.ts';
import styles from './game-tab.module.css';

const PAGE_SIZE = 10;

interface PagedCardProps<Entry> {
  title: string;
  /** A route that takes `limit` and `offset`, and lists the newest first. */
  path: string;
  children: (entry: Entry) => JSX.Element;
}

/** Nothing at all while the list is empty. */
export function PagedCard<Entry>({ title, path, children }: PagedCardProps<Entry>): JSX.Element | null {
  const t = useMessages(gameTabMessages);
  const [offset, setOffset] = useState(0);
  // One more than is shown tells whether there is another page.
  const entries = useResource<Entry[]>(`${path}?limit=${PAGE_SIZE + 1}&offset=${offset}`);
  if (offset === 0 && !entries.data?.length && !entries.error) return null;
  return (
    <Card title={title}>
      <Loaded resource={entries}>
        {(page) => (
          <>
            <ul class={styles.entries}>{page.slice(0, PAGE_SIZE).map(children)}</ul>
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
