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
        {form.error && <Banner kind="error">{form.error}</Banner>}
        <DialogFooter>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            {action}
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
