import { can, daysUntil, planNeededFor, TIERS, TRIAL, type Flag } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { Gem } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useNow } from '../../data/use-now';
import { useRights } from '../../data/use-rows';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { usePlan } from './use-plan';

function BillingLink(props: Pick<ComponentProps<'a'>, 'className' | 'children'>): ReactElement {
  const { slug } = useSession();
  return <Link to="/$slug/settings/$section" params={{ slug, section: 'billing' }} {...props} />;
}

/** What would run by itself stops without the plan, though its switch stays on. */
const RESTING: readonly Flag[] = ['RULES', 'WORKFLOWS', 'INTAKE_SETTINGS', 'INTEGRATIONS'];

/** Shows nothing where the plan has the feature. */
export function PlanNotice({ flag }: { flag: Flag }): ReactElement | null {
  const rights = useRights();
  if (can.use(rights, flag)) return null;
  const action = can.manageWorkspace(rights) && (
    <Button asChild size="sm">
      <BillingLink>See plans</BillingLink>
    </Button>
  );
  return (
    <Banner action={action}>
      {planNeededFor(flag)} What you have already is kept
      {RESTING.includes(flag) ? ', but does not run without it.' : '.'}
      {!action && ' A workspace admin can change the plan.'}
    </Banner>
  );
}

/** Tells admins of a running trial. */
export function TrialReminder(): ReactElement | null {
  const plan = usePlan();
  const now = useNow();
  if (!can.manageWorkspace(useRights()) || !plan?.trial_ends_at) return null;
  // The clock here runs a few minutes behind.
  const left = countOf(Math.min(daysUntil(plan.trial_ends_at, new Date(now)), TRIAL.days), 'day');
  return (
    <BillingLink className="mx-2 flex h-7 items-center gap-2 rounded-md border bg-surface px-2 text-sm text-second hover:text-main">
      <Gem className="text-accent" />
      {`${TIERS[plan.product].name} trial: ${left} left`}
    </BillingLink>
  );
}
