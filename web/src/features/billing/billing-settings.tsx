import { TIERS, TRIAL, type SubscribedPlan } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { Loaded } from '../../ui/loaded';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { ActionButton } from './action-button';
import { LicenseDialog, SeatDialog, SuccessDialog } from './billing-dialogs';
import { describePlan } from './describe-plan';
import { LicenseSection } from './license-section';
import { PlanDialog } from './plan-dialog';
import { useBilling, useSubscribedPlan } from './use-payments';
import { usePurchase } from './use-purchase';

interface SectionProps {
  plan: SubscribedPlan;
  show(dialog: 'plans' | 'license' | 'seats' | 'success'): void;
}

function PlanSection({ plan, show }: SectionProps): ReactElement {
  const billing = useBilling();
  const name = TIERS[plan.product].name;
  return (
    <SettingsSection title="Plan" description="It holds for everyone in this workspace.">
      <SettingsRow
        label={plan.is_on_trial ? `${name} trial` : name}
        description={describePlan(plan)}
      >
        {plan.is_trial_allowed && (
          <ActionButton
            action={() => billing.change('trial-subscriptions').then(() => show('success'))}
          >
            {`Try ${TIERS[TRIAL.tier].name} for ${TRIAL.days} days`}
          </ActionButton>
        )}
        <Button size="sm" variant="primary" onClick={() => show('plans')}>
          See plans
        </Button>
      </SettingsRow>
      {plan.billing === 'stripe' && plan.has_upgraded && (
        <SettingsRow
          label="Subscription"
          description="Invoices, the payment method and cancelling are on Stripe’s page."
        >
          <ActionButton
            action={() => billing.change('license-refresh')}
            done="The plan was read from Stripe again"
          >
            Sync
          </ActionButton>
          <ActionButton action={() => billing.visit('subscriptions')}>Manage</ActionButton>
        </SettingsRow>
      )}
    </SettingsSection>
  );
}

function SeatSection({ plan, show }: SectionProps): ReactElement {
  const billing = useBilling();
  const { occupied_seats, billable_members, total_seats } = plan;
  const unused = (total_seats ?? 0) - occupied_seats;
  const invited = occupied_seats - billable_members;
  const holders = `${countOf(billable_members, 'member')} and ${countOf(invited, 'open invitation')}.`;
  return (
    <SettingsSection
      title="Seats"
      description="Admins and members take one. Guests and bots do not."
    >
      <SettingsRow
        label={`${occupied_seats} of ${countOf(total_seats ?? 0, 'seat')} taken`}
        description={
          unused > 0
            ? holders
            : `${holders} ${unused < 0 ? 'Everyone stays, but no' : 'No'} further member can be added.`
        }
      >
        {plan.billing === 'stripe' && plan.subscription && (
          <>
            {unused > 0 && (
              <ActionButton action={() => billing.change('subscriptions/seats/remove-unused')}>
                {`Remove ${unused} unused`}
              </ActionButton>
            )}
            <Button size="sm" onClick={() => show('seats')}>
              Change seats
            </Button>
          </>
        )}
      </SettingsRow>
    </SettingsSection>
  );
}

function Billing({ plan }: { plan: SubscribedPlan }): ReactElement {
  const [dialog, show] = useState<Parameters<SectionProps['show']>[0]>();
  const purchase = usePurchase(plan);
  const onClose = (): void => show(undefined);
  const onEnterKey = (): void => show('license');
  return (
    <>
      {purchase.state === 'awaited' && (
        <Banner onDismiss={purchase.forget}>
          Your new plan starts as soon as Stripe confirms the payment.
        </Banner>
      )}
      {plan.is_past_due && (
        <Banner kind="warning">
          The last payment failed. Choose Manage to change the payment method, or the plan will end.
        </Banner>
      )}
      <PlanSection plan={plan} show={show} />
      <SeatSection plan={plan} show={show} />
      {plan.billing === 'license' && <LicenseSection onEnterKey={onEnterKey} />}
      {dialog === 'plans' && <PlanDialog {...{ plan, onEnterKey, onClose }} />}
      {dialog === 'seats' && <SeatDialog plan={plan} onClose={onClose} />}
      {dialog === 'license' && (
        <LicenseDialog onActivated={() => show('success')} onClose={onClose} />
      )}
      {dialog === 'success' && <SuccessDialog plan={plan} onClose={onClose} />}
      {purchase.state === 'done' && <SuccessDialog plan={plan} onClose={purchase.forget} />}
    </>
  );
}

export function BillingSettings(): ReactElement {
  return <Loaded query={useSubscribedPlan()}>{(plan) => <Billing plan={plan} />}</Loaded>;
}
