import { LIMITS } from '@slipway/shared-types';
import clsx from 'clsx';
import { Maximize2, Minus, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../ui/icon-button';
import { isComposing } from '../../ui/keyboard';
import { OVERLAY_CLASS } from '../../ui/overlay';

export const NARROWEST = 48;
const STEP = 1.25;

interface ImageToolsProps {
  alt: string;
  isShown: boolean;
  onDescribe(alt: string): void;
  onScale(factor: number): void;
  onEnlarge(): void;
  onRemove(): void;
  onLeave(): void;
}

/** Floats over the selected image. Tab reaches it from the text. */
export function ImageTools({ alt, isShown, ...on }: ImageToolsProps): ReactElement {
  return (
    <div
      role="group"
      aria-label="Image"
      data-image-tools
      className={clsx(
        OVERLAY_CLASS,
        'absolute start-2 top-2 flex items-center gap-0.5 p-1 print:hidden',
      )}
    >
      <input
        key={alt}
        aria-label="Image description"
        placeholder="Describe the image"
        defaultValue={alt}
        maxLength={LIMITS.summary}
        dir="auto"
        onBlur={({ target }) => target.value !== alt && on.onDescribe(target.value)}
        onKeyDown={(event) => {
          if (!['Enter', 'Escape'].includes(event.key) || isComposing(event.nativeEvent)) return;
          event.preventDefault();
          on.onLeave();
        }}
        className="h-6.5 w-40 bg-transparent px-1.5 text-sm outline-none"
      />
      {isShown && (
        <>
          <IconButton label="Make smaller" onClick={() => on.onScale(1 / STEP)}>
            <Minus />
          </IconButton>
          <IconButton label="Make larger" onClick={() => on.onScale(STEP)}>
            <Plus />
          </IconButton>
          <IconButton label="View at full size" onClick={on.onEnlarge}>
            <Maximize2 />
          </IconButton>
        </>
      )}
      <IconButton label="Remove image" onClick={on.onRemove}>
        <Trash2 />
      </IconButton>
    </div>
  );
}
