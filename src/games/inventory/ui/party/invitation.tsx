import type { JSX } from 'preact';
import { Loaded } from '../../../../ui/loaded.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { QrCard } from '../../../../ui/qr-card.tsx';
import { usePublicAddress } from '../../../../ui/use-public-address.ts';
import { partyMessages } from '../../messages/page-party.ts';
import { TvLink } from '../tv/tv-link.tsx';
import styles from './party.module.css';

export function Invitation({ code }: { code: string }): JSX.Element {
  const t = useMessages(partyMessages);
  return (
    <Loaded resource={usePublicAddress()}>
      {({ baseUrl }) => (
        <QrCard title={t.inviteTitle} url={`${baseUrl}/inventario/${code}`}>
          <p class="muted">
            {t.orCode} <strong class={styles.code}>{code}</strong>
          </p>
          <TvLink code={code} target="_blank" />
        </QrCard>
      )}
    </Loaded>
  );
}
