import {
  TIERS,
  tierSchema,
  type BillingInterval,
  type Product,
  type SubscribedPlan,
} from '@slipway/shared-types';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Chip } from '../../ui/chip';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { Loaded } from '../../ui/loaded';
import { SegmentedControl } from '../../ui/segmented-control';
import { FeatureList } from './feature-list';
import { formatPrice } from './format-price';
import { SeatField } from './seat-field';
import { useBilling, usePayments } from './use-payments';

const INTERVALS = [
  { value: 'month', label: 'Monthly' },
  { value: 'year', label: 'Yearly' },
] as const;

interface PlanCardProps {
  product: Product;
  isCurrent: boolean;
  price: ReactNode;
  children: ReactNode;
}

function PlanCard({ product, isCurrent, price, children }: PlanCardProps): ReactElement {
  const below = tierSchema.options[tierSchema.options.indexOf(product.type) - 1] ?? 'FREE';
  return (
    <section aria-label={product.name} className="flex flex-col gap-2 rounded-lg border p-3">
      <h3 className="flex h-5.5 items-center justify-between text-doc font-semibold">
        {product.name}
        {isCurrent && <Chip tone="accent">Your plan</Chip>}
      </h3>
      {price}
      <p className="text-sm text-third">All of {TIERS[below].name}, and:</p>
      <FeatureList names={product.features} />
      {children}
    </section>
  );
}

interface PlanDialogProps {
  plan: SubscribedPlan;
  onEnterKey(): void;
  onClose(): void;
}

/** Compares the paid plans, and leads to the checkout or to the licence key. */
export function PlanDialog({ plan, onEnterKey, onClose }: PlanDialogProps): ReactElement {
  const billing = useBilling();
  const products = usePayments<Product[]>('products');
  const [interval, setInterval] = useState<BillingInterval>(plan.interval ?? 'month');
  const [seats, setSeats] = useState(String(Math.max(plan.purchased_seats, plan.occupied_seats)));
  const chosen = useRef<Product['type']>(undefined);
  const form = useForm(['quantity'], () =>
    billing.visit('payment-link', { product: chosen.current, interval, quantity: Number(seats) }),
  );
  const sells = plan.billing === 'stripe';

  function cardOf(product: Product): ReactElement {
    const price = product.prices.find((one) => one.recurring === interval);
    const isCurrent = product.type === plan.product && !plan.is_on_trial;
    const priceLine = price ? (
      <p className="text-second">
        <b className="font-semibold text-main">{formatPrice(price.unit_amount, price.currency)}</b>
        {` a seat each ${interval}`}
      </p>
    ) : (
      <p className="text-third">{`Not sold by the ${interval}`}</p>
    );
    return (
      <PlanCard key={product.type} {...{ product, isCurrent }} price={sells && priceLine}>
        {price && !(isCurrent && interval === plan.interval) && (
          <Button
            variant="primary"
            busy={form.isBusy && chosen.current === product.type}
            onClick={(event) => {
              chosen.current = product.type;
              form.onSubmit(event);
            }}
          >
            Choose {product.name}
          </Button>
        )}
      </PlanCard>
    );
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="xl"
      title="Plans"
      description={
        sells
          ? 'You see the total, and pay, on Stripe’s page.'
          : 'Licence keys come from whoever runs this server.'
      }
    >
      <div className="flex flex-col gap-4">
        {sells && (
          <div className="flex flex-wrap items-center justify-between gap-4">
            <SeatField
              value={seats}
              onChange={setSeats}
              taken={plan.occupied_seats}
              error={form.errors.quantity}
            />
            <SegmentedControl
              label="Billing period"
              options={INTERVALS}
              value={interval}
              onChange={setInterval}
            />
          </div>
        )}
        {form.error && <Banner kind="error">{form.error}</Banner>}
        <Loaded query={products}>
          {(all) => (
            <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-4">
              {all.filter(({ type }) => type !== 'FREE').map(cardOf)}
            </div>
          )}
        </Loaded>
        {!sells && (
          <DialogFooter>
            <Button variant="primary" onClick={onEnterKey}>
              Enter a licence key
            </Button>
          </DialogFooter>
        )}
      </div>
    </Dialog>
  );
}
