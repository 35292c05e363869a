import type { ReactElement, ReactNode } from 'react';
import type { Form } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';

interface EntryFormProps {
  form: Pick<Form<never>, 'onSubmit' | 'isBusy' | 'error'>;
  action: string;
  children?: ReactNode;
}

/** Fields, then a failure that belongs to none of them, then the button. */
export function EntryForm({ form, action, children }: EntryFormProps): ReactElement {
  return (
    <form noValidate onSubmit={form.onSubmit} className="flex flex-col gap-4">
      {children}
      {form.error && <Banner kind="error">{form.error}</Banner>}
      <Button type="submit" variant="primary" size="lg" busy={form.isBusy}>
        {action}
      </Button>
    </form>
  );
}
