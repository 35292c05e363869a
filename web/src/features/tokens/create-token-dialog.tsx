import { useState, type ReactElement } from 'react';
import { request, workspacePath } from '../../data/http';
import { useForm } from '../../data/use-form';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/checkbox';
import { CopyField } from '../../ui/copy-field';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { FormFooter } from '../../ui/form-dialog';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { Select } from '../../ui/select';

const DAY = 24 * 60 * 60 * 1000;
const LIFETIMES = [
  { value: 7, label: 'In a week' },
  { value: 30, label: 'In 30 days' },
  { value: 90, label: 'In 90 days' },
  { value: 365, label: 'In a year' },
  { value: null, label: 'Never' },
];

interface CreateTokenDialogProps {
  slug: string;
  /** Offers a service token too. */
  isAdmin: boolean;
  onCreated(): void;
  onClose(): void;
}

export function CreateTokenDialog({
  slug,
  isAdmin,
  onCreated,
  onClose,
}: CreateTokenDialogProps): ReactElement {
  const [label, setLabel] = useState('');
  const [description, setDescription] = useState('');
  const [days, setDays] = useState<number | null>(90);
  const [isReadOnly, setReadOnly] = useState(false);
  const [isService, setService] = useState(false);
  const [secret, setSecret] = useState<string>();

  const form = useForm(['label', 'description'], async () => {
    const expired_at = days ? new Date(Date.now() + days * DAY).toISOString() : undefined;
    const path = `${workspacePath(slug)}/${isService ? 'service-' : ''}api-tokens/`;
    const created = await request<{ token: string }>('POST', path, {
      label,
      description,
      expired_at,
      is_read_only: isReadOnly,
    });
    setSecret(created.token);
    onCreated();
  });

  if (secret) {
    return (
      <Dialog
        key="secret"
        open
        onOpenChange={onClose}
        title="Copy your token"
        description="It is shown only now. Send it in the X-API-Key header."
      >
        <CopyField label="Token" value={secret} />
        <DialogFooter>
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </DialogFooter>
      </Dialog>
    );
  }
  return (
    <Dialog open onOpenChange={onClose} title="New API token" size="sm">
      <form onSubmit={form.onSubmit} className="flex flex-col gap-4">
        <Field label="Name" error={form.errors.label}>
          <Input value={label} onChange={(event) => setLabel(event.target.value)} />
        </Field>
        <Field label="Description" error={form.errors.description}>
          <Input value={description} onChange={(event) => setDescription(event.target.value)} />
        </Field>
        <Field label="Expires">
          <Select<number | null>
            label="Expires"
            options={LIFETIMES}
            value={days}
            onChange={setDays}
          />
        </Field>
        <Checkbox label="Read-only" checked={isReadOnly} onCheckedChange={setReadOnly} />
        {isAdmin && (
          <Checkbox
            label="Service token, with a rate limit of its own"
            checked={isService}
            onCheckedChange={setService}
          />
        )}
        <FormFooter form={form} action="Create token" onClose={onClose} busy={form.isBusy} />
      </form>
    </Dialog>
  );
}
