import type { Locale } from '../../../../core/messages.ts';
import type { Contender } from '../../contract.ts';
import { therianMessages } from '../../messages/therian.ts';

export function contenderName(contender: Contender | null, locale: Locale): string {
  const t = therianMessages[locale];
  const name = contender?.name ?? '';
  return { house: t.house, defence: t.defenceOf(name), player: name }[contender?.kind ?? 'player'];
}
