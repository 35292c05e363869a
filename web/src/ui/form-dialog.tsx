import type { ComponentProps, ReactElement, ReactNode, SyntheticEvent } from 'react';
import { Banner } from './banner';
import { Button } from './button';
import { Dialog, DialogFooter } from './dialog';

interface FormDialogProps extends Pick<
  ComponentProps<typeof Dialog>,
  'title' | 'size' | 'description'
> {
  form: { onSubmit(event: SyntheticEvent): void; error: string | undefined };
  /** What its button says. */
  action: string;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  form,
  action,
  onClose,
  children,
  ...dialog
}: FormDialogProps): ReactElement {
  return (
    <Dialog open onOpenChange={onClose} {...dialog}>
      <form noValidate onSubmit={form.onSubmit} className="flex flex-col gap-4">
        {children}
        <FormFooter form={form} action={action} onClose={onClose} />
      </form>
    </Dialog>
  );
}

interface FormFooterProps extends Pick<FormDialogProps, 'form' | 'action' | 'onClose'> {
  busy?: boolean;
}

/** The end of a form in a dialog: why it was refused, Cancel, and the button that submits it. */
export function FormFooter({ form, action, busy, onClose }: FormFooterProps): ReactElement {
  return (
    <>
      {form.error && <Banner kind="error">{form.error}</Banner>}
      <DialogFooter>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary" busy={busy}>
          {action}
        </Button>
      </DialogFooter>
    </>
  );
}
