import { callOf, subscribeToIssues, type Issue } from '@slipway/shared-types';
import { Bell, BellRing } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { usePerform } from '../../../data/use-perform';
import { IconButton } from '../../../ui/icon-button';
import { useIssueActions } from '../use-issue-actions';

export function SubscribeButton({ issue }: { issue: Issue }): ReactElement {
  const isSubscribed = issue.subscriber_ids.includes(useSession().userId);
  const { perform } = usePerform();
  const name = useIssueActions().nameOf(issue);

  function toggle(): void {
    const label = isSubscribed ? `Unsubscribed from ${name}` : `Subscribed to ${name}`;
    perform(callOf(subscribeToIssues, { ids: [issue.id], subscribed: !isSubscribed }), { label });
  }

  return (
    <IconButton
      label={isSubscribed ? 'Unsubscribe' : 'Subscribe'}
      shortcut="Shift S"
      onClick={toggle}
    >
      {isSubscribed ? <BellRing className="text-accent" /> : <Bell />}
    </IconButton>
  );
}
