import { cycleHealth, LIMITS, type CycleUpdate } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { SegmentedControl } from '../../ui/segmented-control';
import { Textarea } from '../../ui/textarea';
import { HEALTH_LOOKS } from './update-health';

export type UpdateText = Pick<CycleUpdate, 'status' | 'description'>;

interface UpdateFormProps {
  label: string;
  sendLabel: string;
  value: UpdateText;
  onChange(value: UpdateText): void;
  /** May throw a refusal, which is shown. */
  onSend(): void;
  onCancel?(): void;
}

export function UpdateForm(props: UpdateFormProps): ReactElement {
  const { label, sendLabel, value, onChange, onSend, onCancel } = props;
  const form = useForm([], onSend);
  return (
    <form aria-label={label} onSubmit={form.onSubmit} className="flex flex-col gap-2">
      <SegmentedControl
        label="Status"
        options={cycleHealth.options.map((one) => ({ value: one, label: HEALTH_LOOKS[one].label }))}
        value={value.status}
        onChange={(status) => onChange({ ...value, status })}
      />
      <Textarea
        aria-label={label}
        placeholder="How is the cycle going?"
        maxLength={LIMITS.summary}
        value={value.description}
        onChange={({ target }) => onChange({ ...value, description: target.value })}
      />
      {form.error && <Banner kind="error">{form.error}</Banner>}
      <div className="flex justify-end gap-2">
        {onCancel && (
          <Button size="sm" onClick={onCancel}>
            Cancel
          </Button>
        )}
        <Button size="sm" type="submit" variant="primary">
          {sendLabel}
        </Button>
      </div>
    </form>
  );
}
