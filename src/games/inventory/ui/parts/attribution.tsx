import type { JSX } from 'preact';
import { useMessages } from '../../../../ui/locale.ts';
import { COMPENDIUM_ATTRIBUTION } from '../../compendium/attribution.ts';
import styles from './parts.module.css';

export function Attribution(): JSX.Element {
  return <p class={styles.attribution}>{useMessages(COMPENDIUM_ATTRIBUTION)}</p>;
}
