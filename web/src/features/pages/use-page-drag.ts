import {
  draggable,
  dropTargetForElements,
  type ElementEventBasePayload,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { combine } from '@atlaskit/pragmatic-drag-and-drop/utils/combine';
import { Page } from '@slipway/shared-types';
import { useEffect, useEffectEvent, useState, type RefCallback } from 'react';
import { useSession } from '../../data/session-context';
import { placeAt, type Landing, type PagePlace, type TreeRow } from './tree-rows';

const EDGE_SHARE = 0.28;

interface PageDragOptions {
  canDrag: boolean;
  /** In any other order, an edge only takes a page to that row's level. */
  isManual: boolean;
  onMove(page: Page, place: PagePlace): void;
}

/** Lets a page be dragged onto another to go inside it, or to its edge to go beside it. */
export function usePageDrag(
  row: TreeRow,
  { canDrag, isManual, onMove }: PageDragOptions,
): { setElement: RefCallback<HTMLElement>; landing: Landing | undefined } {
  const { replica } = useSession().client;
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [landing, setLanding] = useState<Landing>();
  const pageId = row.page.id;

  const dragged = useEffectEvent((id: unknown): Page | undefined => {
    const isAround = typeof id !== 'string' || id === pageId || row.path.includes(id);
    return isAround ? undefined : replica.get(Page, id);
  });
  const landingOf = useEffectEvent(({ source, location }: ElementEventBasePayload): Landing => {
    const { top, height } = element?.getBoundingClientRect() ?? { top: 0, height: 1 };
    const share = (location.current.input.clientY - top) / height;
    const page = dragged(source.data['pageId']);
    if (!page || (share >= EDGE_SHARE && share <= 1 - EDGE_SHARE)) return 'inside';
    const edge = share < EDGE_SHARE ? 'before' : 'after';
    return isManual || placeAt(row, edge, page.id).parent_id !== page.parent_id ? edge : 'inside';
  });
  const drop = useEffectEvent((event: ElementEventBasePayload) => {
    const page = dragged(event.source.data['pageId']);
    if (page) onMove(page, placeAt(row, landingOf(event), page.id));
  });

  useEffect(() => {
    if (!element) return undefined;
    return combine(
      ...(canDrag ? [draggable({ element, getInitialData: () => ({ pageId }) })] : []),
      dropTargetForElements({
        element,
        canDrop: ({ source }) => dragged(source.data['pageId']) !== undefined,
        onDrag: (event) => setLanding(landingOf(event)),
        onDragLeave: () => setLanding(undefined),
        onDrop(event) {
          setLanding(undefined);
          drop(event);
        },
      }),
    );
  }, [element, canDrag, pageId]);

  return { setElement, landing };
}
