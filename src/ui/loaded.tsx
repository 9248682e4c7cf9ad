import { CloudOff } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button.tsx';
import { EmptyState } from './empty-state.tsx';
import { useMessages } from './locale.ts';
import { kitMessages } from './messages/kit.ts';
import { Spinner } from './spinner.tsx';
import type { Resource } from './use-resource.ts';

interface LoadedProps<Data> {
  resource: Resource<Data>;
  children?: (data: Data) => ComponentChildren;
}

/** A spinner, or the error with a way to try again, until there is something to show. */
export function Loaded<Data>({ resource, children }: LoadedProps<Data>): JSX.Element {
  const t = useMessages(kitMessages);
  const { data, error, loading, reload } = resource;
  if (data !== undefined) return <>{children?.(data)}</>;
  if (!error) return <Spinner />;
  const retry = (
    <Button busy={loading} onClick={reload}>
      {t.retry}
    </Button>
  );
  return (
    <EmptyState icon={CloudOff} tone="danger" title={t.loadFailed} action={retry}>
      <p role="alert">{error.message}</p>
    </EmptyState>
  );
}
