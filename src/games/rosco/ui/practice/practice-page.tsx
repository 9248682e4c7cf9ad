import type { JSX } from 'preact';
import { ProfileGate } from '../../../../ui/identity/profile-gate.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { Page } from '../../../../ui/page.tsx';
import { useQueryParam } from '../../../../ui/query.ts';
import { practiceMessages } from '../../messages/practice.ts';
import { PracticeGame } from './practice-game.tsx';
import { ThemePicker } from './theme-picker.tsx';

export function PracticePage(): JSX.Element {
  const t = useMessages(practiceMessages);
  const code = useQueryParam('codigo');
  if (code) return <PracticeGame code={code} />;
  return (
    <Page title={t.title} width="wide">
      <ProfileGate>{({ name }) => <ThemePicker name={name} />}</ProfileGate>
    </Page>
  );
}
