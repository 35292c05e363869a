import type { Project } from '@slipway/shared-types';
import { useMemo, useState } from 'react';
import type { LiveIssueView } from '../../../data/use-issue-view';
import { useIssueActions } from '../use-issue-actions';
import type { ViewOptions } from '../use-view-options';
import type { ItemContext, Listing } from './listing';
import { useSections } from './use-sections';
import { useCursor } from './use-cursor';
import { useMove } from './use-move';

/** About how many digits wide a capital letter is. */
const CAPITAL_WIDTH = 1.15;

export function useListing(
  project: Project,
  canEdit: boolean,
  options: ViewOptions,
  live: LiveIssueView,
): Listing {
  const { query, peekId, change } = options;
  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());
  const [wantsToAddTo, setAddingTo] = useState<string>();
  const sections = useSections(live, options, collapsed, wantsToAddTo);
  const cursor = useCursor(live.view, sections, peekId);
  const actions = useIssueActions();
  const move = useMove(options);

  const { pointAt, onRevealed } = cursor;
  const groupBy = query.group_by;
  const digits = Math.max(2, String(live.groups.total).length);
  const keyWidth = project.identifier.length * CAPITAL_WIDTH + digits + 1;
  const context = useMemo((): ItemContext => {
    const peek = (issueId: string): void => change({ peek: issueId });
    return { project, canEdit, actions, groupBy, keyWidth, pointAt, onRevealed, peek };
  }, [project, canEdit, actions, groupBy, keyWidth, pointAt, onRevealed, change]);

  function toggleCollapsed(key: string): void {
    const next = new Set(collapsed);
    if (!next.delete(key)) next.add(key);
    setCollapsed(next);
  }

  const canAdd = canEdit && sections.some(({ key }) => key === wantsToAddTo);
  return {
    query,
    sections,
    context,
    cursor,
    peekId,
    move,
    toggleCollapsed,
    addingTo: canAdd ? wantsToAddTo : undefined,
    setAddingTo(key) {
      if (key && collapsed.has(key)) toggleCollapsed(key);
      setAddingTo(key);
    },
  };
}
