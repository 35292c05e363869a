import {
  draggable,
  dropTargetForElements,
  type ElementEventBasePayload,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { combine } from '@atlaskit/pragmatic-drag-and-drop/utils/combine';
import { useEffect, useEffectEvent, useState, type RefCallback } from 'react';

export type Edge = 'before' | 'after';

function edgeAt(row: HTMLElement, { location }: ElementEventBasePayload): Edge {
  const { top, height } = row.getBoundingClientRect();
  return location.current.input.clientY < top + height / 2 ? 'before' : 'after';
}

/** Lets a cycle's row be dragged to the edge of another. Gives the edge that a drag is over. */
export function useCycleDrag(
  cycleId: string,
  isEnabled: boolean,
  onDrop: (draggedId: string, edge: Edge) => void,
): [RefCallback<HTMLElement>, Edge | undefined] {
  const [row, setRow] = useState<HTMLElement | null>(null);
  const [edge, setEdge] = useState<Edge>();
  const drop = useEffectEvent(onDrop);
  useEffect(() => {
    if (!row || !isEnabled) return undefined;
    return combine(
      draggable({ element: row, getInitialData: () => ({ cycleId }) }),
      dropTargetForElements({
        element: row,
        canDrop: ({ source }) => 'cycleId' in source.data && source.data['cycleId'] !== cycleId,
        onDrag: (event) => setEdge(edgeAt(row, event)),
        onDragLeave: () => setEdge(undefined),
        onDrop(event) {
          setEdge(undefined);
          drop(String(event.source.data['cycleId']), edgeAt(row, event));
        },
      }),
    );
  }, [row, isEnabled, cycleId]);
  return [setRow, edge];
}
