import type { SubscribedPlan } from '@slipway/shared-types';
import { dayOf, formatLongDate } from '../../ui/calendar-date';
import { countOf } from '../../ui/count-of';

export function dateOf(instant: string | null): string {
  return instant ? formatLongDate(dayOf(instant)) : '';
}

export function describePlan(plan: SubscribedPlan): string {
  const end = dateOf(plan.current_period_end_date);
  if (plan.is_on_trial) {
    return `Your trial has ${countOf(plan.remaining_trial_days, 'day')} left, until ${dateOf(plan.trial_end_date)}.`;
  }
  if (plan.is_offline_payment) return `Licensed until ${end}.`;
  if (plan.is_cancelled) return `Cancelled. It ends on ${end}, and all your data stays.`;
  if (plan.subscription) return `Paid by the ${plan.interval}. It renews on ${end}.`;
  if (plan.has_upgraded) return 'Your paid plan has ended. All your data is still here.';
  return plan.is_trial_ended
    ? 'Your trial has ended. All your data is still here.'
    : 'Issues, cycles, modules, pages and views.';
}
