import {
  draggable,
  dropTargetForElements,
  type ElementEventBasePayload,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { combine } from '@atlaskit/pragmatic-drag-and-drop/utils/combine';
import type { LabelNode } from '@slipway/shared-types';
import { useEffect, useEffectEvent, useState, type RefCallback } from 'react';

export type Landing = 'before' | 'inside' | 'after';

interface LabelDrag {
  setRow: RefCallback<HTMLElement>;
  setHandle: RefCallback<HTMLElement>;
  /** Where the label being dragged would land, by this row. */
  landing: Landing | undefined;
}

function landingAt(row: HTMLElement, { location }: ElementEventBasePayload): Landing {
  const { top, height } = row.getBoundingClientRect();
  const share = (location.current.input.clientY - top) / height;
  if (share < 0.3) return 'before';
  return share > 0.7 ? 'after' : 'inside';
}

/** Lets a label be dragged by its handle to the edge of another, or onto it to go inside it. */
export function useLabelDrag(
  { label, ancestors }: LabelNode,
  onDrop: (draggedId: string, landing: Landing) => void,
): LabelDrag {
  const [row, setRow] = useState<HTMLElement | null>(null);
  const [handle, setHandle] = useState<HTMLElement | null>(null);
  const [landing, setLanding] = useState<Landing>();
  const drop = useEffectEvent(onDrop);
  const takes = useEffectEvent(
    (draggedId: unknown) =>
      typeof draggedId === 'string' && ![...ancestors, label].some(({ id }) => id === draggedId),
  );

  useEffect(() => {
    if (!row || !handle) return;
    return combine(
      draggable({
        element: handle,
        getInitialData: () => ({ labelId: label.id }),
        onGenerateDragPreview: ({ nativeSetDragImage }) =>
          nativeSetDragImage?.(row, handle.offsetWidth / 2, row.offsetHeight / 2),
      }),
      dropTargetForElements({
        element: row,
        canDrop: ({ source }) => takes(source.data['labelId']),
        onDrag: (event) => setLanding(landingAt(row, event)),
        onDragLeave: () => setLanding(undefined),
        onDrop(event) {
          setLanding(undefined);
          drop(String(event.source.data['labelId']), landingAt(row, event));
        },
      }),
    );
  }, [row, handle, label.id]);

  return { setRow, setHandle, landing };
}
