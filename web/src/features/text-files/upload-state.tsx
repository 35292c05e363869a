import { useSyncExternalStore, type ReactElement } from 'react';
import type { QueuedFile } from '../../data/documents/upload-queue';
import { useSession } from '../../data/session-context';
import { useLink } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { ProgressBar } from '../../ui/progress-bar';

/** The file at this path, while this browser has yet to send it. */
export function useQueuedFile(src: string): QueuedFile | undefined {
  const { uploads } = useSession();
  return useSyncExternalStore(uploads.changed.listen, () => uploads.at(src));
}

export function UploadState({ queued }: { queued: QueuedFile }): ReactElement {
  const { uploads } = useSession();
  const { src, file, share, error, hindrance } = queued;
  const isOffline = useLink() === 'offline';
  if (error) {
    return (
      <span role="alert" className="flex flex-wrap items-center gap-x-2 text-sm text-danger">
        Not uploaded. {error}
        <Button size="sm" onClick={() => uploads.retry(src)}>
          Try again
        </Button>
      </span>
    );
  }
  if (share === undefined) {
    const cause = hindrance && !isOffline ? `. ${hindrance}` : '';
    return <span className="text-sm text-second">Waiting to upload{cause}</span>;
  }
  return <ProgressBar label={`Uploading ${file.name}`} value={share} max={1} className="w-32" />;
}
