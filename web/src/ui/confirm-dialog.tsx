import { useState } from 'react';
import type { ReactElement, ReactNode, SyntheticEvent } from 'react';
import { Banner } from './banner';
import { Button } from './button';
import { Dialog, DialogFooter } from './dialog';
import { errorMessage } from './error-message';
import { Field } from './field';
import { Input } from './input';

interface ConfirmFormProps {
  onOpenChange: (open: boolean) => void;
  confirmLabel: string;
  /** A name the user must type before the button works. */
  typeToConfirm?: string;
  /** The dialog closes when this settles well, and shows the error when it does not. */
  onConfirm: () => unknown;
  children?: ReactNode;
}

interface ConfirmDialogProps extends ConfirmFormProps {
  open: boolean;
  title: string;
  /** What will be lost, by name and number. */
  consequence: ReactNode;
}

/** Asks before something that cannot be undone. For anything else, offer Undo in a toast. */
export function ConfirmDialog({
  open,
  title,
  consequence,
  ...form
}: ConfirmDialogProps): ReactElement {
  return (
    <Dialog
      open={open}
      onOpenChange={form.onOpenChange}
      title={title}
      description={consequence}
      size="sm"
    >
      <ConfirmForm {...form} />
    </Dialog>
  );
}

function ConfirmForm({
  onOpenChange,
  confirmLabel,
  typeToConfirm,
  onConfirm,
  children,
}: ConfirmFormProps): ReactElement {
  const [typed, setTyped] = useState('');
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const isConfirmed =
    !typeToConfirm || typed.trim().normalize() === typeToConfirm.trim().normalize();

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (busy || !isConfirmed) return;
    setBusy(true);
    setError(null);
    try {
      await onConfirm();
      onOpenChange(false);
    } catch (caught) {
      setError(errorMessage(caught));
    }
    setBusy(false);
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      {children}
      {typeToConfirm && (
        <Field label={`Type “${typeToConfirm}” to confirm`}>
          <Input
            value={typed}
            autoComplete="off"
            onChange={(event) => setTyped(event.target.value)}
          />
        </Field>
      )}
      {error && <Banner kind="error">{error}</Banner>}
      <DialogFooter>
        <Button onClick={() => onOpenChange(false)}>Cancel</Button>
        <Button type="submit" variant="danger" busy={busy} disabled={!isConfirmed}>
          {confirmLabel}
        </Button>
      </DialogFooter>
    </form>
  );
}
