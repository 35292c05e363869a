import { dropTargetForElements } from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { entityOn, NONE } from '@slipway/shared-types';
import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { useSession } from '../../../../data/session-context';
import type { Listing } from '../listing';
import { setDates } from '../timeline/issue-dates';
import { dueOn } from './reschedule';

/**
 * Makes an element take issues for a day, or for `NONE`. A selected issue brings the others along.
 * The flag is true while an issue from elsewhere is over it.
 */
export function useDayDrop(
  listing: Listing,
  key: string,
): [RefObject<HTMLDivElement | null>, boolean] {
  const { replica } = useSession().client;
  const ref = useRef<HTMLDivElement>(null);
  const [isLit, setLit] = useState(false);

  const drop = useEffectEvent((issueId: string) => {
    const { selection, query } = listing;
    const issues = selection.ids.has(issueId)
      ? selection.issues
      : [replica.get(entityOn(query.shelf), issueId) ?? []].flat();
    setDates(listing, issues, (range) => dueOn(range, key === NONE ? null : key));
  });

  useEffect(() => {
    if (!ref.current) return;
    return dropTargetForElements({
      element: ref.current,
      canDrop: ({ source: { data } }) => data.groupKey !== undefined && data.groupKey !== key,
      onDragEnter: () => setLit(true),
      onDragLeave: () => setLit(false),
      onDrop({ source }) {
        setLit(false);
        drop(String(source.data.issueId));
      },
    });
  }, [key]);

  return [ref, isLit];
}
