import {
  dropTargetForElements,
  type ElementEventBasePayload,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { useEffect, useEffectEvent, useState, type RefCallback } from 'react';
import type { Listing } from './listing';
import type { RowStack } from './row-stack';
import { shownCount, type Section } from './sections';
import { useDropHints } from './use-drop-hints';
import { isManuallyOrdered } from './use-move';

export interface SectionDrop {
  /** For the whole section, heading and empty space included. */
  setArea: RefCallback<HTMLElement>;
  /** The gap that the dragged issue would land in, in manual order. */
  gap: number | undefined;
  /** True while an issue would land somewhere in the section, wherever the order puts it. */
  isLit: boolean;
}

interface Hover {
  gap: number;
  fromKey: unknown;
}

/** One drop target for a whole section: the pointer's height says between which rows it is. */
export function useSectionDrop(listing: Listing, section: Section, rows: RowStack): SectionDrop {
  const [area, setArea] = useState<HTMLElement | null>(null);
  const [hover, setHover] = useState<Hover>();

  useDropHints(listing, section, area);

  const gapAt = useEffectEvent((pointerY: number): number => {
    const top = area?.querySelector('[data-issue-rows]')?.getBoundingClientRect().top ?? 0;
    return Math.max(0, Math.min(shownCount(section), Math.round(rows.indexAt(pointerY - top))));
  });
  const accepts = useEffectEvent(
    ({ groupKey }: Record<string, unknown>) =>
      groupKey !== undefined && (groupKey === section.key || section.takesIssues),
  );
  const drop = useEffectEvent(({ issueId, groupKey }: Record<string, unknown>, gap: number) => {
    listing.move({ issueId: String(issueId), fromKey: String(groupKey), to: section, gap });
  });

  useEffect(() => {
    if (!area) return;
    const follow = ({ source, location }: ElementEventBasePayload): void => {
      if (area.hasAttribute('data-refuses-drop')) return;
      const gap = gapAt(location.current.input.clientY);
      setHover((last) => (last?.gap === gap ? last : { gap, fromKey: source.data.groupKey }));
    };
    return dropTargetForElements({
      element: area,
      canDrop: ({ source }) => accepts(source.data),
      onDragEnter: follow,
      onDrag: follow,
      onDragLeave: () => setHover(undefined),
      onDrop({ source, location }) {
        setHover(undefined);
        drop(source.data, gapAt(location.current.input.clientY));
      },
    });
  }, [area]);

  const hasGaps = isManuallyOrdered(listing.query) && shownCount(section) > 0;
  return {
    setArea,
    gap: hasGaps ? hover?.gap : undefined,
    isLit: !hasGaps && hover !== undefined && hover.fromKey !== section.key,
  };
}
