import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { api } from '../../../../ui/api.ts';
import { Button, LinkButton } from '../../../../ui/button.tsx';
import { NumberInput, Select } from '../../../../ui/field.tsx';
import { Form } from '../../../../ui/form.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { Notice } from '../../../../ui/notice.tsx';
import { Switch } from '../../../../ui/switch.tsx';
import { useAction } from '../../../../ui/use-action.ts';
import type { ClassDetails, NewClass } from '../../class-contract.ts';
import { DEFAULT_CLASS_SECONDS } from '../../classroom/limits.ts';
import { classTabMessages } from '../../messages/class-tab.ts';
import { gameTabMessages } from '../../messages/game-tab.ts';
import { LONGEST_GAME_SECONDS, SHORTEST_GAME_SECONDS } from '../../rules/limits.ts';
import type { ThemeChoice } from '../admin-game/duel-form.tsx';
import styles from '../admin-game/game-tab.module.css';

export function ClassForm({ themes }: { themes: readonly ThemeChoice[] }): JSX.Element {
  const t = useMessages(classTabMessages);
  const tab = useMessages(gameTabMessages);
  const [, navigate] = useLocation();
  const [themeId, setThemeId] = useState(String((themes.find(({ definitions }) => definitions > 0) ?? themes[0])?.id));
  const [minutes, setMinutes] = useState(DEFAULT_CLASS_SECONDS / 60);
  const [forgiveSlips, setForgiveSlips] = useState(true);
  const seconds = Math.round(minutes * 60);
  const isTimeValid = seconds >= SHORTEST_GAME_SECONDS && seconds <= LONGEST_GAME_SECONDS;
  const options = themes.map(({ id, name, definitions }) => ({
    value: String(id),
    label: tab.themeOption(name, definitions),
  }));

  const { run, busy, error } = useAction(
    async () => {
      const choices: NewClass = { themeId: Number(themeId), seconds, forgiveSlips };
      navigate(`/clase/${(await api.post<ClassDetails>('/api/classes', choices)).code}/docente`);
    },
    { quiet: true },
  );
  const addWords = <LinkButton href={`/admin?tab=palabras&tematica=${themeId}`}>{tab.addWords}</LinkButton>;

  return (
    <Form onSubmit={() => isTimeValid && run()}>
      <div class={`columns ${styles.fields}`}>
        <Select label={tab.theme} value={themeId} onValue={setThemeId} options={options} />
        <NumberInput
          label={t.minutes}
          value={minutes}
          onValue={setMinutes}
          min={0}
          step="any"
          error={!isTimeValid && tab.badMinutes}
        />
      </div>
      {error && (
        <Notice tone="danger" action={error.code === 'NO_PLAYABLE_LETTERS' && addWords}>
          {error.message}
        </Notice>
      )}
      <div class={styles.formRow}>
        <Switch label={tab.forgiveSlips} hint={tab.forgiveSlipsHelp} checked={forgiveSlips} onValue={setForgiveSlips} />
        <Button type="submit" variant="primary" icon={Plus} busy={busy} class={styles.create}>
          {t.create}
        </Button>
      </div>
    </Form>
  );
}
