import type { Attachment } from '@slipway/shared-types';
import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { Dialog } from '../../ui/dialog';
import { IconButton } from '../../ui/icon-button';
import { DownloadButton } from './download-button';
import { formatSize } from './file-kinds';
import { PreviewContent } from './preview-content';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface PreviewDialogProps {
  attachments: readonly Attachment[];
  shown: Attachment;
  urlOf(attachment: Attachment): string;
  onShow(id: string | undefined): void;
}

export function PreviewDialog({
  attachments,
  shown,
  urlOf,
  onShow,
}: PreviewDialogProps): ReactElement {
  const index = attachments.indexOf(shown);
  const step = (by: number): void => onShow(attachments.at((index + by) % attachments.length)?.id);
  const close = (): void => onShow(undefined);

  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    const by = STEPS[event.key];
    // In a player the arrows seek, and with Alt they are Back and Forward.
    if (by && !event.altKey && !(event.target instanceof HTMLMediaElement)) step(by);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handleKey(event);
    document.addEventListener('keydown', listener, true);
    return () => document.removeEventListener('keydown', listener, true);
  }, []);

  return (
    <Dialog open bare size="xl" title={shown.name} onOpenChange={close}>
      <div className="flex h-11 shrink-0 items-center gap-1 border-b ps-4 pe-2.5">
        <bdi className="truncate font-medium">{shown.name}</bdi>
        <span className="ms-1 me-auto shrink-0 text-sm text-third max-sm:invisible max-sm:w-0">
          {formatSize(shown.size)}
        </span>
        {attachments.length > 1 && (
          <>
            <IconButton label="Previous file" shortcut="←" onClick={() => step(-1)}>
              <ChevronLeft />
            </IconButton>
            <span className="shrink-0 text-sm text-second">
              {index + 1} of {attachments.length}
            </span>
            <IconButton label="Next file" shortcut="→" onClick={() => step(1)}>
              <ChevronRight />
            </IconButton>
          </>
        )}
        <DownloadButton name={shown.name} url={urlOf(shown)} />
        <IconButton label="Close" shortcut="Esc" onClick={close}>
          <X />
        </IconButton>
      </div>
      <div className="flex h-[68vh] min-h-0 items-center justify-center overflow-hidden rounded-b-xl bg-app">
        <PreviewContent key={shown.id} attachment={shown} url={urlOf(shown)} />
      </div>
    </Dialog>
  );
}
