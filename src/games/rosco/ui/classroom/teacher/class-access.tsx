import type { JSX } from 'preact';
import { Loaded } from '../../../../../ui/loaded.tsx';
import { useMessages } from '../../../../../ui/locale.ts';
import { Notice } from '../../../../../ui/notice.tsx';
import { QrCard } from '../../../../../ui/qr-card.tsx';
import { Switch } from '../../../../../ui/switch.tsx';
import { useResource } from '../../../../../ui/use-resource.ts';
import type { ClassDetails } from '../../../class-contract.ts';
import { teacherMessages } from '../../../messages/class-teacher.ts';
import { gameTabMessages } from '../../../messages/game-tab.ts';
import { AddressForm } from '../../admin-game/address-form.tsx';
import type { DeskProps } from './desk-props.ts';
import styles from './teacher.module.css';

export function ClassAccess({ room, view }: DeskProps): JSX.Element {
  const t = useMessages(teacherMessages);
  const { addressWarning } = useMessages(gameTabMessages);
  const path = `/api/classes/${view.code}`;
  const details = useResource<ClassDetails>(path);
  return (
    <Loaded resource={details}>
      {({ links, baseUrl, baseUrlWarning }) => (
        <QrCard class={styles.access} title={t.pupilsLink} url={links.pupil}>
          <Switch
            label={t.lock}
            hint={t.lockHelp}
            checked={view.locked}
            onValue={(locked) => room.send({ type: 'lock', locked })}
          />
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
