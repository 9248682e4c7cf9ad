import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { Creature } from '../therian/creature.tsx';
import styles from './face-off.module.css';

/** Decoration for a challenge: two silhouettes, since no team is known yet. */
export function FaceOff(): JSX.Element {
  return (
    <div class={styles.faceOff} aria-hidden>
      <Creature therian={{ archetype: 'volcanico' }} class={styles.rival} />
      <Swords class={styles.swords} />
      <Creature therian={{ archetype: 'acuatico' }} class={styles.rival} />
    </div>
  );
}
