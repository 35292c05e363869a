import type { Issue } from '@slipway/shared-types';
import clsx from 'clsx';
import { Paperclip } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { DragEvent, ReactElement, ReactNode } from 'react';
import { toast } from '../../ui/toast';
import { useAttach } from './use-attach';

interface AttachmentDropZoneProps {
  issue: Issue;
  canEdit: boolean;
  className?: string;
  children: ReactNode;
}

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer.types.includes('Files');
}

/** A text that is being edited takes files into itself. */
function isInText(target: EventTarget | null): boolean {
  return target instanceof Element && !!target.closest('[data-takes-files][contenteditable=true]');
}

function isFolder(item: DataTransferItem): boolean {
  return item.webkitGetAsEntry()?.isDirectory === true;
}

/** Attaches the files that are dropped on it, or pasted while it is on screen. */
export function AttachmentDropZone({
  issue,
  canEdit,
  className,
  children,
}: AttachmentDropZoneProps): ReactElement {
  const takesFiles = canEdit && !issue.archived_at;
  const attach = useAttach(issue);
  const [isOver, setOver] = useState(false);
  /** Entering a child comes before leaving its parent, so the drag is over it while this is above 0. */
  const entered = useRef(0);

  const handlePaste = useEffectEvent((event: ClipboardEvent) => {
    const { clipboardData: data, target } = event;
    if (!takesFiles || !data?.files.length || !(target instanceof Element)) return;
    // Office programs put a picture of copied text beside the text.
    const isText =
      target.closest('input, textarea, [contenteditable=true]') && data.getData('text/plain');
    if (isText || isInText(target) || target.closest('[role=dialog]')) return;
    event.preventDefault();
    event.stopPropagation();
    attach([...data.files]);
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => handlePaste(event);
    document.addEventListener('paste', listener, true);
    return () => document.removeEventListener('paste', listener, true);
  }, []);

  function track(event: DragEvent, step: number): void {
    if (!carriesFiles(event)) return;
    entered.current = Math.max(0, entered.current + step);
    setOver(
      takesFiles && entered.current > 0 && !isInText(step > 0 ? event.target : event.relatedTarget),
    );
  }

  function handleDragOver(event: DragEvent): void {
    if (!carriesFiles(event) || isInText(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
    event.dataTransfer.dropEffect = takesFiles ? 'copy' : 'none';
  }

  function handleDrop(event: DragEvent): void {
    track(event, -Infinity);
    if (!carriesFiles(event) || isInText(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!takesFiles) return;
    const items = [...event.dataTransfer.items].filter((item) => item.kind === 'file');
    if (items.some(isFolder)) {
      const detail = 'Drop the files that are in it, or an archive of it.';
      toast({ kind: 'error', message: 'A folder cannot be attached', detail });
    }
    attach(items.filter((item) => !isFolder(item)).flatMap((item) => item.getAsFile() ?? []));
  }

  return (
    <div
      onDragEnterCapture={(event) => track(event, 1)}
      onDragLeaveCapture={(event) => track(event, -1)}
      onDragOverCapture={handleDragOver}
      onDropCapture={handleDrop}
      className={clsx(
        className,
        isOver && 'outline-2 -outline-offset-4 outline-accent outline-dashed',
      )}
    >
      {children}
      {isOver && (
        <p className="pointer-events-none fixed start-1/2 bottom-8 z-50 flex -translate-x-1/2 items-center gap-2 rounded-full bg-accent px-4 py-2 font-medium text-on-accent shadow-overlay">
          <Paperclip /> Drop to attach to this issue
        </p>
      )}
    </div>
  );
}
