import type { ReactElement, ReactNode } from 'react';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';

export const BLOCKED_SOCKET =
  'Live editing needs a WebSocket, and none could be opened. A proxy or firewall may be blocking it.';

export function ReloadNotice({ children }: { children: ReactNode }): ReactElement {
  const action = (
    <Button size="sm" onClick={() => location.reload()}>
      Reload
    </Button>
  );
  return (
    <Banner kind="warning" action={action} className="mb-3">
      {children}
    </Banner>
  );
}
