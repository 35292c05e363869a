import { monitorForElements } from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { useEffect, useEffectEvent } from 'react';
import type { Listing } from './listing';
import type { Section } from './sections';

/** While an issue is dragged, a section that would refuse it is dimmed and says why. */
export function useDropHints(listing: Listing, section: Section, area: HTMLElement | null): void {
  const obstacleOf = useEffectEvent(({ issueId, groupKey }: Record<string, unknown>) =>
    typeof groupKey === 'string'
      ? listing.obstacleTo(String(issueId), groupKey, section)
      : undefined,
  );
  useEffect(() => {
    if (!area) return;
    return monitorForElements({
      onDragStart({ source }) {
        const obstacle = obstacleOf(source.data);
        if (obstacle) area.setAttribute('data-refuses-drop', obstacle);
      },
      onDrop: () => area.removeAttribute('data-refuses-drop'),
    });
  }, [area]);
}
