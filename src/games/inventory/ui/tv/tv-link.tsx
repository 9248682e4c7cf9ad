import { Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { LinkButton } from '../../../../ui/button.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { tvMessages } from '../../messages/page-tv.ts';

export function TvLink({ code, ...rest }: { code: string; class?: string; target?: '_blank' }): JSX.Element {
  return (
    <LinkButton size="small" variant="ghost" icon={Tv} href={`/inventario/${code}/tv`} {...rest}>
      {useMessages(tvMessages).watch}
    </LinkButton>
  );
}
