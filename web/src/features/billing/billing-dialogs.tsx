import { FLAGS, isAtLeast, TIERS, type SubscribedPlan } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Textarea } from '../../ui/textarea';
import { FeatureList } from './feature-list';
import { SeatField } from './seat-field';
import { useBilling } from './use-payments';

interface BillingDialogProps {
  plan: SubscribedPlan;
  onClose(): void;
}

export function LicenseDialog(props: { onActivated(): void; onClose(): void }): ReactElement {
  const billing = useBilling();
  const [license_key, setKey] = useState('');
  const form = useForm(['license_key'], () =>
    billing.change('licenses', { license_key }).then(props.onActivated),
  );
  return (
    <FormDialog title="Activate a licence" action="Activate" form={form} onClose={props.onClose}>
      <Field
        label="Licence key"
        hint="It is checked on this server. Nothing is sent anywhere."
        error={form.errors.license_key}
      >
        <Textarea
          rows={5}
          spellCheck={false}
          className="font-mono break-all"
          value={license_key}
          onChange={(event) => setKey(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}

export function SeatDialog({ plan, onClose }: BillingDialogProps): ReactElement {
  const billing = useBilling();
  const [seats, setSeats] = useState(String(plan.purchased_seats));
  const form = useForm(['quantity'], () =>
    billing.change('subscriptions/seats', { quantity: Number(seats) }).then(onClose),
  );
  return (
    <FormDialog
      size="sm"
      title="Change seats"
      description="The difference for the rest of this period goes on your next invoice."
      action="Change seats"
      form={form}
      onClose={onClose}
    >
      <SeatField
        value={seats}
        onChange={setSeats}
        taken={plan.occupied_seats}
        error={form.errors.quantity}
      />
    </FormDialog>
  );
}

export function SuccessDialog({ plan, onClose }: BillingDialogProps): ReactElement {
  const { product, is_on_trial, remaining_trial_days, total_seats } = plan;
  const features = Object.values(FLAGS).filter(({ from }) => isAtLeast(product, from));
  const extent = is_on_trial
    ? `Your trial runs for ${countOf(remaining_trial_days, 'day')}.`
    : `You have ${countOf(total_seats ?? 0, 'seat')}.`;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="sm"
      title={`You are on ${TIERS[product].name}`}
      description={`${extent} Everyone in the workspace can now use:`}
    >
      <div className="flex flex-col gap-4">
        <FeatureList names={features.map(({ name }) => name)} />
        <DialogFooter>
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </DialogFooter>
      </div>
    </Dialog>
  );
}
