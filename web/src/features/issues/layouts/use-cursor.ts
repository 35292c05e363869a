import { entityOn, type Issue, type IssueView } from '@slipway/shared-types';
import { useRouter } from '@tanstack/react-router';
import { useCallback, useEffect, useState } from 'react';
import { useSession } from '../../../data/session-context';
import { useRow } from '../../../data/use-rows';
import type { Place } from './places';
import type { Section } from './sections';

interface Target {
  issueId: string;
  /** Tells apart the copies of an issue that is in several groups. */
  groupKey?: string;
}

/** The issue that the keyboard and the context menu act on. */
export interface Cursor {
  /** Undefined unless the issue is in the layout or in the peek panel. */
  issue: Issue | undefined;
  place: Place | undefined;
  /** True from `reveal` until the row has scrolled into view and taken the focus. */
  isRevealing: boolean;
  pointAt(issueId: string, groupKey?: string): void;
  reveal(issueId: string, groupKey?: string): void;
  onRevealed(): void;
  /** Where any issue is in the layout. */
  placeOf(issueId: string, groupKey?: string): Place | undefined;
}

/** The last target and its entry in the browser's history, so that Back finds the user's place. */
let lastVisit: { entry: string | undefined; target: Target } | undefined;

function rememberVisit(entry: string | undefined, target: Target): void {
  lastVisit = { entry, target };
}

function locate(
  view: IssueView,
  sections: readonly Section[],
  issue: Issue,
  groupKey: string | undefined,
): Place | undefined {
  const keys = view.keysOf(issue);
  const candidates = groupKey && keys.includes(groupKey) ? [groupKey] : keys;
  const section = sections.findIndex(
    ({ key, isCollapsed }) => !isCollapsed && candidates.includes(key),
  );
  const key = sections[section]?.key;
  const index = key === undefined ? -1 : view.indexOf(key, issue);
  return index < 0 ? undefined : { section, index };
}

/** It holds on to an issue, not a position, so other people's changes never move it. */
export function useCursor(
  view: IssueView,
  sections: readonly Section[],
  peekId: string | undefined,
): Cursor {
  const { history } = useRouter();
  const [target, setTarget] = useState(() =>
    !peekId && lastVisit?.entry === history.location.state.key ? lastVisit?.target : undefined,
  );
  const [isRevealing, setRevealing] = useState(peekId !== undefined || target !== undefined);
  const { replica } = useSession().client;
  const entity = entityOn(view.plan.shelf);
  const issue = useRow(entity, target?.issueId ?? peekId);
  const place = issue && locate(view, sections, issue, target?.groupKey);
  if (isRevealing && issue && !place) setRevealing(false);

  useEffect(() => {
    // Back and Forward may change the peeked issue, which the cursor then falls back to.
    const forget = (): void => setTarget(undefined);
    window.addEventListener('popstate', forget);
    return () => window.removeEventListener('popstate', forget);
  }, []);

  const pointAt = useCallback(
    (issueId: string, groupKey?: string) => {
      rememberVisit(history.location.state.key, { issueId, groupKey });
      setTarget((current) => {
        const isSame = current?.issueId === issueId && (!groupKey || groupKey === current.groupKey);
        return isSame ? current : { issueId, groupKey };
      });
    },
    [history],
  );

  return {
    issue: place || issue?.id === peekId ? issue : undefined,
    place,
    isRevealing,
    pointAt,
    reveal(issueId, groupKey) {
      pointAt(issueId, groupKey);
      setRevealing(true);
    },
    placeOf(issueId, groupKey) {
      const row = replica.get(entity, issueId);
      return row && locate(view, sections, row, groupKey);
    },
    onRevealed: useCallback(() => setRevealing(false), []),
  };
}
