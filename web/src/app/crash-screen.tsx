import { CircleAlert, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { absoluteUrl } from '../data/address';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { errorMessage } from '../ui/error-message';

/** Stands in for a screen that threw. It relies on nothing that may have caused that. */
export function CrashScreen({ error }: { error: unknown }): ReactElement {
  return (
    <div role="alert" className="flex min-h-96 flex-1">
      <EmptyState
        icon={<CircleAlert className="text-danger" />}
        title="Yikes! That doesn’t look good."
        text={
          <>
            This screen stopped working. If a refresh does not help, give your admin this message:
            <code className="mt-3 block rounded-md border bg-app p-2 text-sm">
              {errorMessage(error)}
            </code>
          </>
        }
        action={
          <>
            <Button variant="primary" icon={<RotateCw />} onClick={() => location.reload()}>
              Refresh
            </Button>
            <Button asChild>
              <a href={absoluteUrl('/')}>Go to the start</a>
            </Button>
          </>
        }
      />
    </div>
  );
}
