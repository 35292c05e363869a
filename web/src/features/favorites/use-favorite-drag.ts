import {
  draggable,
  dropTargetForElements,
  type ElementEventBasePayload,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { combine } from '@atlaskit/pragmatic-drag-and-drop/utils/combine';
import type { Favorite } from '@slipway/shared-types';
import { useEffect, useEffectEvent, useState, type RefCallback } from 'react';

export type Landing = 'before' | 'inside' | 'after';

/** Lets a favourite be dragged to the edge of another, or onto a folder. */
export function useFavoriteDrag(
  { id, is_folder, parent }: Favorite,
  onDrop: (draggedId: string, landing: Landing) => void,
): [RefCallback<HTMLElement>, Landing | undefined] {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [landing, setLanding] = useState<Landing>();
  const drop = useEffectEvent(onDrop);

  useEffect(() => {
    if (!element) return undefined;
    const landingAt = ({ location, source }: ElementEventBasePayload): Landing => {
      const { top, height } = element.getBoundingClientRect();
      const share = (location.current.input.clientY - top) / height;
      if (is_folder && !source.data['isFolder'] && share > 0.25) return 'inside';
      return share < 0.5 ? 'before' : 'after';
    };
    return combine(
      draggable({ element, getInitialData: () => ({ favoriteId: id, isFolder: is_folder }) }),
      dropTargetForElements({
        element,
        canDrop: ({ source: { data } }) =>
          (data['favoriteId'] ?? id) !== id && !(parent && data['isFolder']),
        onDrag: (event) => setLanding(landingAt(event)),
        onDragLeave: () => setLanding(undefined),
        onDrop(event) {
          setLanding(undefined);
          drop(String(event.source.data['favoriteId']), landingAt(event));
        },
      }),
    );
  }, [element, id, is_folder, parent]);

  return [setElement, landing];
}
