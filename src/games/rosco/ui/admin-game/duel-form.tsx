import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../../../../ui/api.ts';
import { Button, LinkButton } from '../../../../ui/button.tsx';
import { NumberInput, Select, TextInput } from '../../../../ui/field.tsx';
import { Form } from '../../../../ui/form.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { Notice } from '../../../../ui/notice.tsx';
import { Switch } from '../../../../ui/switch.tsx';
import { useAction } from '../../../../ui/use-action.ts';
import { useResource } from '../../../../ui/use-resource.ts';
import type { GameAccess, NewGame } from '../../contract.ts';
import { gameTabMessages } from '../../messages/game-tab.ts';
import { DEFAULT_GAME_SECONDS, LONGEST_GAME_SECONDS, LONGEST_NAME, SHORTEST_GAME_SECONDS } from '../../rules/limits.ts';
import styles from './game-tab.module.css';

export interface ThemeChoice {
  id: number;
  name: string;
  definitions: number;
}

interface DuelFormProps {
  mode: 'moderated' | 'typed';
  themes: readonly ThemeChoice[];
  onCreated: (code: string) => void;
}

export function DuelForm({ mode, themes, onCreated }: DuelFormProps): JSX.Element {
  const t = useMessages(gameTabMessages);
  const info = useResource<{ baseUrl: string }>('/api/info');
  const [first, setFirst] = useState('');
  const [second, setSecond] = useState('');
  const [minutes, setMinutes] = useState(DEFAULT_GAME_SECONDS / 60);
  const [themeId, setThemeId] = useState(String((themes.find(({ definitions }) => definitions > 0) ?? themes[0])?.id));
  const [baseUrl, setBaseUrl] = useState('');
  const [forgiveSlips, setForgiveSlips] = useState(true);
  const seconds = Math.round(minutes * 60);
  const isTimeValid = seconds >= SHORTEST_GAME_SECONDS && seconds <= LONGEST_GAME_SECONDS;

  const create = useAction(
    async () => {
      if (!isTimeValid) return;
      const playerNames: NewGame['playerNames'] = [first.trim() || t.player(1), second.trim() || t.player(2)];
      const game: NewGame = { themeId: Number(themeId), playerNames, seconds, baseUrl, mode, forgiveSlips };
      onCreated((await api.post<GameAccess>('/api/games', game)).code);
    },
    { quiet: true },
  );
  const addWords = create.error?.code === 'NO_PLAYABLE_LETTERS' && (
    <LinkButton href={`/admin?tab=palabras&tematica=${themeId}`}>{t.addWords}</LinkButton>
  );

  return (
    <Form onSubmit={create.run}>
      <div class={`columns ${styles.fields}`}>
        <TextInput label={t.player(1)} value={first} onValue={setFirst} maxLength={LONGEST_NAME} autocomplete="off" />
        <TextInput label={t.player(2)} value={second} onValue={setSecond} maxLength={LONGEST_NAME} autocomplete="off" />
        <NumberInput
          label={t.minutes}
          value={minutes}
          onValue={setMinutes}
          min={0}
          max={LONGEST_GAME_SECONDS / 60}
          step="any"
          error={!isTimeValid && t.badMinutes}
        />
        <Select
          label={t.theme}
          value={themeId}
          onValue={setThemeId}
          options={themes.map(({ id, name, definitions }) => ({
            value: String(id),
            label: t.themeOption(name, definitions),
          }))}
        />
      </div>
      {create.error && (
        <Notice tone="danger" action={addWords}>
          {create.error.message}
        </Notice>
      )}
      <div class={styles.formRow}>
        <TextInput
          label={t.optionalAddress}
          value={baseUrl}
          onValue={setBaseUrl}
          placeholder={info.data?.baseUrl}
          inputMode="url"
          autocapitalize="none"
        />
        {mode === 'typed' && (
          <Switch label={t.forgiveSlips} hint={t.forgiveSlipsHelp} checked={forgiveSlips} onValue={setForgiveSlips} />
        )}
        <Button type="submit" variant="primary" icon={Plus} busy={create.busy} class={styles.create}>
          {t.create}
        </Button>
      </div>
    </Form>
  );
}
