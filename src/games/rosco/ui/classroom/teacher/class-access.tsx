import type { JSX } from 'preact';
import { Loaded } from '../../../../../ui/loaded.tsx';
import { useMessages } from '../../../../../ui/locale.ts';
import { Notice } from '../../../../../ui/notice.tsx';
import { QrCard } from '../../../../../ui/qr-card.tsx';
import { useResource } from '../../../../../ui/use-resource.ts';
import type { ClassDetails } from '../../../class-contract.ts';
import { teacherMessages } from '../../../messages/class-teacher.ts';
import { gameTabMessages } from '../../../messages/game-tab.ts';
import { AddressForm } from '../../admin-game/address-form.tsx';
import styles from './teacher.module.css';

export function ClassAccess({ code }: { code: string }): JSX.Element {
  const t = useMessages(teacherMessages);
  const { addressWarning } = useMessages(gameTabMessages);
  const path = `/api/classes/${code}`;
  const details = useResource<ClassDetails>(path);
  return (
    <Loaded resource={details}>
      {({ links, baseUrl, baseUrlWarning }) => (
        <QrCard class={styles.access} title={t.pupilsLink} url={links.pupil}>
          {baseUrlWarning && <Notice tone="warning">{addressWarning[baseUrlWarning]}</Notice>}
          <details class={styles.fold} open={Boolean(baseUrlWarning) || undefined}>
            <summary>{t.changeAddress}</summary>
            <AddressForm path={path} current={baseUrl} onChanged={details.set} />
          </details>
        </QrCard>
      )}
    </Loaded>
  );
}
