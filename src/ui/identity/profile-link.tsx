import type { JSX } from 'preact';
import { Avatar } from '../avatar.tsx';
import { LinkButton } from '../button.tsx';
import { useMessages } from '../locale.ts';
import { profileMessages } from '../messages/profile.ts';
import type { Profile } from './profile.ts';

/** The way to `/perfil`, small enough for a header. */
export function ProfileLink({ profile }: { profile: Profile }): JSX.Element {
  const label = useMessages(profileMessages).open(profile.name);
  return (
    <LinkButton variant="ghost" href="/perfil" aria-label={label} title={label}>
      <Avatar name={profile.name} />
    </LinkButton>
  );
}
