import type { LastError } from '@slipway/shared-types';
import { useLocation, useNavigate } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { Banner } from '../../ui/banner';
import { TimeAgo } from '../../ui/time-ago';

/** So that an error, or a webhook's first event, shows while one is setting it up elsewhere. */
export const STATUS_REFRESH_MS = 5000;

interface LastErrorProps {
  error: LastError | null;
  onDismiss?: () => void;
}

export function LastErrorBanner({ error, onDismiss }: LastErrorProps): ReactNode {
  if (!error) return null;
  return (
    <div className="p-3">
      <Banner kind="error" onDismiss={onDismiss} className="wrap-anywhere">
        <span className="font-medium">
          Last error <TimeAgo time={error.at} /> ago
        </span>
        <br />
        {error.message}
      </Banner>
    </div>
  );
}

/** Why the visit to Slack, from which the browser has just come back, connected nothing. */
export function ConnectFailure(): ReactElement | null {
  const failure = new URLSearchParams(useLocation().searchStr).get('failure');
  const navigate = useNavigate();
  if (!failure) return null;
  return (
    <Banner kind="error" onDismiss={() => void navigate({ to: '.', search: {}, replace: true })}>
      <span className="font-medium">Not connected.</span> {failure}
    </Banner>
  );
}
