import {
  draggable,
  dropTargetForElements,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { combine } from '@atlaskit/pragmatic-drag-and-drop/utils/combine';
import { useEffect, useEffectEvent, useState, type RefCallback } from 'react';

interface StateDrag {
  setRow: RefCallback<HTMLElement>;
  setHandle: RefCallback<HTMLElement>;
  /** The side of this row on which the state being dragged would land. */
  edge: 'top' | 'bottom' | undefined;
}

/** Lets a state be dragged by its handle to the place of another in its group. */
export function useStateDrag(
  group: string,
  index: number,
  onMove: (from: number, to: number) => void,
): StateDrag {
  const [row, setRow] = useState<HTMLElement | null>(null);
  const [handle, setHandle] = useState<HTMLElement | null>(null);
  const [edge, setEdge] = useState<StateDrag['edge']>();
  const moveHere = useEffectEvent((from: number) => onMove(from, index));

  useEffect(() => {
    if (!row || !handle) return;
    return combine(
      // A draggable row would stop the mouse from selecting text in its name.
      draggable({
        element: handle,
        getInitialData: () => ({ stateGroup: group, index }),
        onGenerateDragPreview: ({ nativeSetDragImage }) =>
          nativeSetDragImage?.(row, handle.offsetWidth / 2, row.offsetHeight / 2),
      }),
      dropTargetForElements({
        element: row,
        canDrop: ({ source }) => source.data['stateGroup'] === group && source.element !== handle,
        onDragEnter: ({ source }) =>
          setEdge(Number(source.data['index']) > index ? 'top' : 'bottom'),
        onDragLeave: () => setEdge(undefined),
        onDrop: ({ source }) => {
          setEdge(undefined);
          moveHere(Number(source.data['index']));
        },
      }),
    );
  }, [row, handle, group, index]);

  return { setRow, setHandle, edge };
}
