import { NodeViewWrapper, type NodeViewProps } from '@tiptap/react';
import clsx from 'clsx';
import { Globe, ImageOff } from 'lucide-react';
import { useRef, useState, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { useLink } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { ImageDialog } from './image-dialog';
import { ImageTools, NARROWEST } from './image-tools';
import { UploadState, useQueuedFile } from './upload-state';
import { useImageSource } from './use-image-source';

function Notice({ icon, children }: { icon: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="flex min-h-row flex-wrap items-center gap-2.5 rounded-lg border border-dashed px-3 py-1.5 text-second">
      {icon}
      {children}
    </div>
  );
}

export function ImageView({ node, selected, editor, ...view }: NodeViewProps): ReactElement {
  const [src, alt] = [String(node.attrs['src'] ?? ''), String(node.attrs['alt'])];
  const queued = useQueuedFile(src);
  const { address, hasFailed, onError } = useImageSource(src, queued?.file);
  const [allowed, setAllowed] = useState('');
  const [isEnlarged, setEnlarged] = useState(false);
  const [dragged, setDragged] = useState<number>();
  const frame = useRef<HTMLDivElement>(null);
  const isOffline = useLink() === 'offline';
  const isActive = selected && editor.isEditable;

  function clamped(width: number): number {
    const room = frame.current?.parentElement?.clientWidth ?? width;
    return Math.round(Math.max(NARROWEST, Math.min(room, width)));
  }

  function widthAt({ clientX }: PointerEvent): number {
    return clamped(clientX - (frame.current?.getBoundingClientRect().left ?? 0));
  }

  function content(): ReactElement {
    const host = URL.parse(src)?.host;
    // Fetching it tells that site who is reading, so it waits to be asked.
    if (host && allowed !== src) {
      return (
        <Notice icon={<Globe />}>
          <bdi className="me-auto min-w-0 truncate">{alt || 'Image'}</bdi>
          <Button size="sm" onClick={() => setAllowed(src)}>
            Show image from {host}
          </Button>
        </Notice>
      );
    }
    if (hasFailed) {
      const isAway = isOffline && !queued;
      const cause = isAway
        ? 'will show once you are online'
        : 'has not arrived, or cannot be shown';
      return (
        <Notice icon={<ImageOff />}>
          {host ? (
            <a href={src} target="_blank" rel="noreferrer">
              The image at {host} could not be shown here.
            </a>
          ) : (
            `${alt ? `“${alt}”` : 'This image'} ${cause}.`
          )}
        </Notice>
      );
    }
    return (
      <div
        ref={frame}
        style={{ width: dragged ?? node.attrs['width'] ?? undefined }}
        className="group/image relative w-fit max-w-full"
      >
        <img
          src={address}
          alt={alt}
          referrerPolicy="no-referrer"
          onError={onError}
          onDoubleClick={() => setEnlarged(true)}
          className={clsx(
            'block min-h-4 w-full rounded-md',
            isActive && 'outline-2 outline-accent print:outline-0',
          )}
        />
        <span
          aria-hidden
          data-resizer
          onPointerDown={(event) => {
            event.preventDefault();
            event.currentTarget.setPointerCapture(event.pointerId);
            setDragged(widthAt(event));
          }}
          onPointerMove={(event) => dragged !== undefined && setDragged(widthAt(event))}
          onLostPointerCapture={() => {
            if (dragged !== undefined) view.updateAttributes({ width: dragged });
            setDragged(undefined);
          }}
          className={clsx(
            'absolute -end-1 top-1/2 hidden h-10 max-h-full w-2 -translate-y-1/2 cursor-ew-resize touch-none rounded-full border border-surface bg-accent in-aria-[readonly=false]:block print:hidden!',
            !isActive && 'opacity-0 group-hover/image:opacity-100',
          )}
        />
      </div>
    );
  }

  return (
    <NodeViewWrapper data-drag-handle className="relative flex flex-col gap-1">
      {content()}
      {queued && <UploadState queued={queued} />}
      {isActive && (
        <ImageTools
          alt={alt}
          onDescribe={(text) => view.updateAttributes({ alt: text })}
          onScale={(factor) =>
            view.updateAttributes({ width: clamped((frame.current?.clientWidth ?? 0) * factor) })
          }
          onEnlarge={() => setEnlarged(true)}
          onRemove={view.deleteNode}
          onLeave={() => editor.commands.focus()}
          isShown={!hasFailed && (src.startsWith('/') || allowed === src)}
        />
      )}
      {isEnlarged && address && (
        <ImageDialog address={address} alt={alt} onClose={() => setEnlarged(false)} />
      )}
    </NodeViewWrapper>
  );
}
