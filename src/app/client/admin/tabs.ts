import type { LucideIcon } from 'lucide-preact';
import type { ComponentType } from 'preact';
import type { adminMessages } from '../messages/admin.ts';

interface AdminTab {
  /** Its value in `?tab=`, and the key of its name in the catalogue. */
  id: keyof (typeof adminMessages)['es']['tabs'];
  icon: LucideIcon;
  panel: ComponentType;
}

/** In the order shown. The first opens by default. */
export const adminTabs: readonly AdminTab[] = [
  // partida (Play), moderacion (Gavel)
  // tematicas (Library), palabras (BookA)
  // servidor (Server)
];
