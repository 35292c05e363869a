import { CircleAlert, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from './button';
import { EmptyState } from './empty-state';

interface ErrorStateProps {
  title?: string;
  message: string;
  onRetry: () => void;
}

/** Fills a panel that failed to load, with the cause and a retry. */
export function ErrorState({
  title = 'This could not be loaded',
  message,
  onRetry,
}: ErrorStateProps): ReactElement {
  return (
    <div role="alert" className="flex flex-1">
      <EmptyState
        icon={<CircleAlert className="text-danger" />}
        title={title}
        text={message}
        action={
          <Button icon={<RotateCw />} onClick={() => onRetry()}>
            Try again
          </Button>
        }
      />
    </div>
  );
}
