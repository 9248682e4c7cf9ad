import type { JSX } from 'preact';
import { Redirect } from 'wouter-preact';
import { ProfileGate } from '../../../../ui/identity/profile-gate.tsx';
import { Loaded } from '../../../../ui/loaded.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { Page } from '../../../../ui/page.tsx';
import { setQuery, useQueryParam } from '../../../../ui/query.ts';
import { Tabs } from '../../../../ui/tabs.tsx';
import { useResource } from '../../../../ui/use-resource.ts';
import { homeMessages } from '../../messages/home.ts';
import { HistoryTab } from './history-tab.tsx';
import { LadderTab } from './ladder-tab.tsx';
import { TeamTab } from './team-tab.tsx';

const PANELS = { equipo: TeamTab, combates: HistoryTab, clasificacion: LadderTab };
const TAB_IDS = Object.keys(PANELS) as (keyof typeof PANELS)[];

export function ArenaPage(): JSX.Element {
  return (
    <Page title={useMessages(homeMessages).title} width="wide">
      <ProfileGate>{({ id }) => <Home key={id} />}</ProfileGate>
    </Page>
  );
}

function Home(): JSX.Element {
  const t = useMessages(homeMessages);
  const active = useResource<{ battleId: string | null }>('/api/pvp/active');
  const asked = useQueryParam('tab');
  const current = TAB_IDS.find((id) => id === asked) ?? 'equipo';
  const Panel = PANELS[current];
  const tabs = TAB_IDS.map((id) => ({ id, label: t.tabs[id] }));
  return (
    <Loaded resource={active}>
      {({ battleId }) =>
        battleId ? (
          <Redirect href={`/pvp/combate/${battleId}`} replace />
        ) : (
          <Tabs label={t.title} tabs={tabs} current={current} onChange={(tab) => setQuery({ tab })}>
            <Panel />
          </Tabs>
        )
      }
    </Loaded>
  );
}
