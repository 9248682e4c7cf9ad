import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { api } from '../../../../ui/api.ts';
import { Button } from '../../../../ui/button.tsx';
import { Form } from '../../../../ui/form.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { Switch } from '../../../../ui/switch.tsx';
import { useAction } from '../../../../ui/use-action.ts';
import type { ClassDetails, NewClass } from '../../class-contract.ts';
import { DEFAULT_CLASS_SECONDS } from '../../classroom/limits.ts';
import { classTabMessages } from '../../messages/class-tab.ts';
import { gameTabMessages } from '../../messages/game-tab.ts';
import styles from '../admin-game/game-tab.module.css';
import { MinutesField, NotCreated, secondsIn, type ThemeChoices, ThemeField } from '../admin-game/round-fields.tsx';

export function ClassForm(choices: ThemeChoices): JSX.Element {
  const t = useMessages(classTabMessages);
  const tab = useMessages(gameTabMessages);
  const [, navigate] = useLocation();
  const [minutes, setMinutes] = useState(DEFAULT_CLASS_SECONDS / 60);
  const [forgiveSlips, setForgiveSlips] = useState(true);
  const { themeId } = choices;

  const { run, busy, error } = useAction(
    async () => {
      const seconds = secondsIn(minutes);
      if (!seconds) return;
      const round: NewClass = { themeId, seconds, forgiveSlips };
      navigate(`/clase/${(await api.post<ClassDetails>('/api/classes', round)).code}/docente`);
    },
    { quiet: true },
  );

  return (
    <Form onSubmit={run}>
      <div class={`columns ${styles.fields}`}>
        <ThemeField {...choices} />
        <MinutesField label={t.minutes} value={minutes} onValue={setMinutes} />
      </div>
      {error && <NotCreated error={error} themeId={themeId} />}
      <div class={styles.formRow}>
        <Switch label={tab.forgiveSlips} hint={tab.forgiveSlipsHelp} checked={forgiveSlips} onValue={setForgiveSlips} />
        <Button type="submit" variant="primary" icon={Plus} busy={busy} class={styles.create}>
          {t.create}
        </Button>
      </div>
    </Form>
  );
}
