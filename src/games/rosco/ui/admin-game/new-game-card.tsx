import { Gavel, Keyboard, Library, School } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LinkButton } from '../../../../ui/button.tsx';
import { Card } from '../../../../ui/card.tsx';
import { EmptyState } from '../../../../ui/empty-state.tsx';
import { Loaded } from '../../../../ui/loaded.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { useQueryParam } from '../../../../ui/query.ts';
import { Segmented } from '../../../../ui/segmented.tsx';
import { useResource } from '../../../../ui/use-resource.ts';
import { gameTabMessages } from '../../messages/game-tab.ts';
import { ClassForm } from '../classroom/class-form.tsx';
import { DuelForm, type ThemeChoice } from './duel-form.tsx';
import styles from './game-tab.module.css';

type Way = keyof (typeof gameTabMessages)['es']['modes'];

const WAYS = [
  { value: 'moderated', icon: Gavel },
  { value: 'typed', icon: Keyboard },
  { value: 'class', icon: School },
] as const;

export function NewGameCard({ onCreated }: { onCreated: (code: string) => void }): JSX.Element {
  const t = useMessages(gameTabMessages);
  const themes = useResource<ThemeChoice[]>('/api/themes');
  const wantedId = Number(useQueryParam('tematica'));
  const [way, setWay] = useState<Way>('moderated');

  const addTheme = (
    <LinkButton variant="primary" href="/admin?tab=tematicas">
      {t.addTheme}
    </LinkButton>
  );
  return (
    <Card title={t.newGame}>
      <div class={`row ${styles.ways}`}>
        <Segmented
          label={t.mode}
          hideLabel
          options={WAYS.map((option) => ({ ...option, label: t.modes[option.value] }))}
          value={way}
          onValue={setWay}
        />
        <p class="muted">{t.modeHelp[way]}</p>
      </div>
      <Loaded resource={themes}>
        {(all) => {
          // The forms start on the first theme that has words, so the one just added or edited goes first.
          const choices = [...all].sort((one, other) => Number(other.id === wantedId) - Number(one.id === wantedId));
          if (choices.length === 0) return <EmptyState icon={Library} title={t.noThemes} action={addTheme} />;
          if (way === 'class') return <ClassForm themes={choices} />;
          return <DuelForm mode={way} themes={choices} onCreated={onCreated} />;
        }}
      </Loaded>
    </Card>
  );
}
