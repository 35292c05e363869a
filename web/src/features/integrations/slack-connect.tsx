import { useState, type ReactElement } from 'react';
import { request } from '../../data/http';
import { Button } from '../../ui/button';
import { useCurrentWorkspace } from '../workspaces/use-current-workspace';
import { toastFailure } from './use-change';

export const SLACK = '/silo/api/slack';

interface SlackConnectProps {
  kind: 'app' | 'user';
  variant?: 'primary' | 'secondary';
  children: string;
}

/** Leads to Slack, which asks for consent and sends the browser back. */
export function SlackConnect({
  kind,
  variant = 'primary',
  children,
}: SlackConnectProps): ReactElement {
  const workspaceId = useCurrentWorkspace().id;
  const [isBusy, setBusy] = useState(false);
  function connect(): void {
    setBusy(true);
    request<{ url: string }>('POST', `${SLACK}/${kind}/auth/url`, { workspaceId })
      .then(({ url }) => location.assign(url), toastFailure)
      .finally(() => setBusy(false));
  }
  return (
    <Button size="sm" variant={variant} busy={isBusy} onClick={connect}>
      {children}
    </Button>
  );
}
