import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { TextInput } from '../../../../ui/field.tsx';
import { Form } from '../../../../ui/form.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { useAction } from '../../../../ui/use-action.ts';
import { themesMessages } from '../../messages/themes.ts';
import { LONGEST_THEME_NAME } from '../../rules/theme.ts';

interface NameDialogProps {
  title: string;
  hint?: string;
  initial?: string;
  submitLabel: string;
  onSubmit(name: string): Promise<unknown>;
  onClose(): void;
}

export function NameDialog({
  title,
  hint,
  initial = '',
  submitLabel,
  onSubmit,
  onClose,
}: NameDialogProps): JSX.Element {
  const t = useMessages(themesMessages);
  const [name, setName] = useState(initial);
  const [isMissing, setMissing] = useState(false);
  const submit = useAction(
    async () => {
      setMissing(name.trim() === '');
      if (name.trim() !== '') await onSubmit(name);
    },
    { quiet: true },
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={submit.run}>
        <TextInput
          label={t.name}
          hint={hint}
          error={isMissing ? t.nameMissing : submit.error?.message}
          autofocus
          autocomplete="off"
          maxLength={LONGEST_THEME_NAME}
          value={name}
          onValue={setName}
        />
        <Button type="submit" variant="primary" busy={submit.busy}>
          {submitLabel}
        </Button>
      </Form>
    </Dialog>
  );
}
