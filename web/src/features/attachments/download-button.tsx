import { Download } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { useLink } from '../../data/use-sync-status';
import { IconButton } from '../../ui/icon-button';
import { toast } from '../../ui/toast';

export function DownloadButton({ name, url }: { name: string; url: string }): ReactElement {
  const isOffline = useLink() === 'offline';
  function explainIfOffline(event: MouseEvent): void {
    if (!isOffline) return;
    event.preventDefault();
    const detail = 'Files can be downloaded once you are back online.';
    toast({ kind: 'error', message: 'You are offline', detail });
  }
  return (
    <IconButton asChild label={`Download ${name}`}>
      <a href={url} download={name} onClick={explainIfOffline}>
        <Download />
      </a>
    </IconButton>
  );
}
