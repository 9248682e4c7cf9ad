import { Armchair, House } from 'lucide-preact';
import type { JSX } from 'preact';
import { LinkButton } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { useMessages } from '../../ui/locale.ts';
import { kitMessages } from '../../ui/messages/kit.ts';
import { Page } from '../../ui/page.tsx';
import { JoinForm } from './join-form.tsx';
import { notFoundMessages } from './messages/not-found.ts';

export function NotFoundPage(): JSX.Element {
  const t = useMessages(notFoundMessages);
  const kit = useMessages(kitMessages);
  const waysOut = (
    <>
      <JoinForm />
      <LinkButton variant="ghost" icon={House} href="/" block>
        {kit.goHome}
      </LinkButton>
    </>
  );
  return (
    <Page title={t.title}>
      <EmptyState icon={Armchair} title={t.heading} action={waysOut}>
        {t.help}
      </EmptyState>
    </Page>
  );
}
