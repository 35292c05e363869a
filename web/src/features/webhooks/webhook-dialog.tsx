import { WEBHOOK_EVENTS, type Webhook, type WebhookEvent } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { Checkbox } from '../../ui/checkbox';
import { Field } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Input } from '../../ui/input';

export const EVENTS = Object.keys(WEBHOOK_EVENTS) as WebhookEvent[];

interface WebhookDialogProps {
  /** Without one, it makes a new one. */
  webhook?: Webhook;
  onSave(fields: Partial<Webhook>): Promise<unknown>;
  onClose(): void;
}

export function WebhookDialog({ webhook, onSave, onClose }: WebhookDialogProps): ReactElement {
  const [url, setUrl] = useState(webhook?.url ?? '');
  const [chosen, setChosen] = useState(() => EVENTS.filter((event) => webhook?.[event] ?? true));
  const form = useForm(['url'], async () => {
    await onSave({
      url,
      ...Object.fromEntries(EVENTS.map((event) => [event, chosen.includes(event)])),
    });
    onClose();
  });
  return (
    <FormDialog
      form={form}
      size="sm"
      title={webhook ? 'Edit webhook' : 'New webhook'}
      action={webhook ? 'Save' : 'Create webhook'}
      onClose={onClose}
    >
      <Field label="Address" error={form.errors.url}>
        <Input
          type="url"
          placeholder="https://example.com/hooks/slipway"
          value={url}
          onChange={(event) => setUrl(event.target.value)}
        />
      </Field>
      <fieldset className="flex flex-col gap-2">
        <legend className="mb-2 text-sm font-medium">Send changes to</legend>
        {EVENTS.map((event) => (
          <Checkbox
            key={event}
            label={WEBHOOK_EVENTS[event]}
            checked={chosen.includes(event)}
            onCheckedChange={(isOn) =>
              setChosen(isOn ? [...chosen, event] : chosen.filter((one) => one !== event))
            }
          />
        ))}
        <p className="text-sm text-third">From every project, private ones too.</p>
      </fieldset>
    </FormDialog>
  );
}
