import { useState, type ReactElement, type ReactNode } from 'react';
import { useForm } from '../../data/use-form';
import { Dialog } from '../../ui/dialog';
import { CodeField } from '../auth/entry-fields';
import { EntryForm } from '../auth/entry-form';

interface CodeDialogProps {
  title: string;
  description: string;
  onCode(code: string): Promise<unknown>;
  onClose(): void;
  children?: ReactNode;
}

/** Asks for a code, from a mail or an authenticator app. */
export function CodeDialog({ onCode, onClose, children, ...words }: CodeDialogProps): ReactElement {
  const [code, setCode] = useState('');
  const form = useForm(['code'], () => onCode(code).then(onClose));
  return (
    <Dialog open size="sm" onOpenChange={onClose} {...words}>
      <EntryForm form={form} action="Confirm">
        {children}
        <CodeField value={code} error={form.errors.code} onChange={setCode} />
      </EntryForm>
    </Dialog>
  );
}
