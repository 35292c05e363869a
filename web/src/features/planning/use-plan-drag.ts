import {
  draggable,
  dropTargetForElements,
  type ElementEventBasePayload,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { combine } from '@atlaskit/pragmatic-drag-and-drop/utils/combine';
import type { Plan } from '@slipway/shared-types';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type RefCallback } from 'react';
import type { IssueCommand } from '../issues/issue-commands';

type Edge = 'before' | 'after';

const EDGE_CLASSES = {
  before: 'shadow-[inset_0_2px_0_var(--accent)]',
  after: 'shadow-[inset_0_-2px_0_var(--accent)]',
};

export interface PlanDrag {
  ref: RefCallback<HTMLElement>;
  /** Marks the edge that a drag is over. */
  edgeClass: string | undefined;
  /** The same moves without a pointer. */
  moves: IssueCommand[];
}

function edgeAt(row: HTMLElement, { location }: ElementEventBasePayload): Edge {
  const { top, height } = row.getBoundingClientRect();
  return location.current.input.clientY < top + height / 2 ? 'before' : 'after';
}

export function draggedPlanId({
  source,
}: Pick<ElementEventBasePayload, 'source'>): string | undefined {
  const { planId } = source.data;
  return typeof planId === 'string' ? planId : undefined;
}

/**
 * Lets a plan's row be dragged to the edge of another. `order` is the list that it is in, while
 * that can be rearranged. `onPlace` puts a plan before another, or with null, last.
 */
export function usePlanDrag(
  planId: string,
  order: readonly Plan[] | undefined,
  onPlace: (id: string, nextId: string | null) => void,
  canDrag = order !== undefined,
): PlanDrag {
  const [row, setRow] = useState<HTMLElement | null>(null);
  const [edge, setEdge] = useState<Edge>();
  const at = order?.findIndex(({ id }) => id === planId) ?? 0;
  const isTarget = order !== undefined;

  function place(id: string | undefined, index: number): void {
    const nextId = order?.[index]?.id ?? null;
    if (id && nextId !== id) onPlace(id, nextId);
  }
  const drop = useEffectEvent((id: string | undefined, side: Edge) =>
    place(id, side === 'before' ? at : at + 1),
  );
  useEffect(() => {
    if (!row || !canDrag) return undefined;
    return combine(
      draggable({ element: row, getInitialData: () => ({ planId }) }),
      dropTargetForElements({
        element: row,
        canDrop: (event) => isTarget && (draggedPlanId(event) ?? planId) !== planId,
        onDrag: (event) => setEdge(edgeAt(row, event)),
        onDragLeave: () => setEdge(undefined),
        onDrop(event) {
          setEdge(undefined);
          drop(draggedPlanId(event), edgeAt(row, event));
        },
      }),
    );
  }, [row, canDrag, isTarget, planId]);

  const up = { label: 'Move up', icon: ArrowUp, run: () => place(planId, at - 1) };
  const down = { label: 'Move down', icon: ArrowDown, run: () => place(planId, at + 2) };
  const moves = [...(at > 0 ? [up] : []), ...(order?.[at + 1] ? [down] : [])];
  return { ref: setRow, edgeClass: edge && EDGE_CLASSES[edge], moves };
}
