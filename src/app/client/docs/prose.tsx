import type { JSX } from 'preact';

/** A description from the OpenAPI document, which is in English and has its code between backticks. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = text.split('`').map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));
  return <span lang="en">{parts}</span>;
}
