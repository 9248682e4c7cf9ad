import { ChevronRight } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import styles from './docs.module.css';

interface DisclosureProps {
  summary: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** Renders its content only while open, which is also what stops a recursive schema. */
export function Disclosure({ summary, class: extra, children }: DisclosureProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={extra} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class={styles.summary}>
        <ChevronRight aria-hidden />
        {summary}
      </summary>
      {isOpen && children}
    </details>
  );
}
