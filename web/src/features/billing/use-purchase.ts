import type { SubscribedPlan } from '@slipway/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { useBilling } from './use-payments';

interface Purchase {
  state: 'none' | 'awaited' | 'done';
  forget(): void;
}

/** Follows a purchase from which Stripe has sent the browser back, whether or not its event has come. */
export function usePurchase(plan: SubscribedPlan): Purchase {
  const bought = useSearch({ strict: false, select: (search) => search.bought });
  const navigate = useNavigate();
  const billing = useBilling();
  useQuery({
    queryKey: ['purchase', bought],
    queryFn: () => billing.change('license-refresh'),
    enabled: bought !== undefined,
  });
  const isDone = plan.product === bought && !plan.is_on_trial;
  // A trial that is above what was bought stays in force.
  const isOutranked = plan.is_on_trial && plan.subscription !== null;
  return {
    state: !bought || isOutranked ? 'none' : isDone ? 'done' : 'awaited',
    forget: () => void navigate({ to: '.', search: {}, replace: true }),
  };
}
