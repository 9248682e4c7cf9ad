import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../../../ui/api.ts';
import { Avatar } from '../../../ui/avatar.tsx';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { TextInput } from '../../../ui/field.tsx';
import { Form } from '../../../ui/form.tsx';
import type { Profile } from '../../../ui/identity/profile.ts';
import { useMessages } from '../../../ui/locale.ts';
import { profileMessages } from '../../../ui/messages/profile.ts';
import { toast } from '../../../ui/toast.ts';
import { useAction } from '../../../ui/use-action.ts';
import { profilePageMessages } from '../messages/profile-page.ts';
import styles from './nickname-card.module.css';

export function NicknameCard({ name, onRenamed }: { name: string; onRenamed: (name: string) => void }): JSX.Element {
  const t = useMessages(profilePageMessages);
  const field = useMessages(profileMessages);
  const [typed, setTyped] = useState(name);
  const isBlank = typed.trim() === '';
  const rename = useAction(
    async () => {
      if (isBlank) return;
      onRenamed((await api.put<Profile>('/api/profile', { name: typed.trim() })).name);
      toast(t.renamed, { tone: 'success' });
    },
    { quiet: true },
  );

  return (
    <Card>
      <div class={styles.identity}>
        <Avatar name={name} class={styles.avatar} />
        <div class="grow">
          <h2>{name}</h2>
          <p class="muted">{t.about}</p>
        </div>
      </div>
      <Form onSubmit={rename.run}>
        <TextInput
          label={field.nickname}
          value={typed}
          onValue={setTyped}
          error={isBlank ? field.missing : rename.error?.message}
          autocomplete="nickname"
        />
        <Button type="submit" variant={typed.trim() === name ? 'secondary' : 'primary'} busy={rename.busy}>
          {t.rename}
        </Button>
      </Form>
    </Card>
  );
}
