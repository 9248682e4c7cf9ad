import { Swords, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/button.tsx';
import { Loaded } from '../../../../ui/loaded.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { Segmented } from '../../../../ui/segmented.tsx';
import { storage } from '../../../../ui/storage.ts';
import { useResource } from '../../../../ui/use-resource.ts';
import type { Roster } from '../../contract.ts';
import { homeMessages } from '../../messages/home.ts';
import { therianMessages } from '../../messages/therian.ts';
import type { AiLevel } from '../../rules/types.ts';
import { DuelDialog } from './duel-dialog.tsx';
import { TeamSetup } from './team-setup.tsx';
import { useStart } from './use-start.ts';

export function TeamTab(): JSX.Element {
  const t = useMessages(homeMessages);
  const { levels } = useMessages(therianMessages);
  const roster = useResource<Roster>('/api/therians');
  const [aiLevel, setAiLevel] = useState(() => storage.get<AiLevel>('arena-level') ?? 'classic');
  const [isChallenging, setChallenging] = useState(false);
  const start = useStart();

  function chooseLevel(level: AiLevel): void {
    storage.set('arena-level', level);
    setAiLevel(level);
  }

  const actions = (teamIds: string[], missing: string | false) => (
    <>
      {isChallenging && <DuelDialog teamIds={teamIds} missing={missing} onClose={() => setChallenging(false)} />}
      <Button size="large" icon={Users} onClick={() => setChallenging(true)}>
        {t.duel}
      </Button>
      <Button
        variant="primary"
        size="large"
        block
        icon={Swords}
        busy={start.busy}
        disabledReason={missing}
        onClick={() => start.run('start', { attackerTeamIds: teamIds, aiLevel })}
      >
        {t.fight}
      </Button>
    </>
  );
  const options = Object.entries(levels).map(([value, label]) => ({ value: value as AiLevel, label }));

  return (
    <Loaded resource={roster}>
      {(data) => (
        <TeamSetup roster={data} onRoster={roster.set} actions={actions}>
          <div class="stack tight">
            <Segmented label={t.level} options={options} value={aiLevel} onValue={chooseLevel} />
            <p class="muted">{t.levelHelp[aiLevel]}</p>
          </div>
        </TeamSetup>
      )}
    </Loaded>
  );
}
