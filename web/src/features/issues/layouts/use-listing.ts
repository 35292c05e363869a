import { LIMITS, splitCellKey } from '@slipway/shared-types';
import { useMemo, useState } from 'react';
import type { LiveIssueView } from '../../../data/use-issue-view';
import { projectsTaking } from '../create/projects-taking';
import { useReferences } from '../properties/use-property-facts';
import type { ViewOptions } from '../use-view-options';
import type { Listing } from './listing';
import type { Section } from './sections';
import { collapseKey, useArrangement } from './use-arrangement';
import { useCursor } from './use-cursor';
import { useItemContext } from './use-item-context';
import { useManualOrder } from './use-manual-order';
import { useMove, useObstacles } from './use-move';
import { useSelection } from './use-selection';

const MOST_READ = 5000;

/** Of the issues' keys. In a long list their count comes close enough. */
function highestNumber(sections: readonly Section[], total: number): number {
  if (total > MOST_READ) return total;
  let highest = 0;
  for (const { issues } of sections)
    for (const { sequence_id } of issues) if (sequence_id > highest) highest = sequence_id;
  return highest;
}

export function useListing(options: ViewOptions, live: LiveIssueView): Listing {
  const { scope, query, peekId, preference, setPeek } = options;
  const [wantsToAddTo, setAddingTo] = useState<string>();
  const references = useReferences();
  const arrangement = useArrangement(live, options, references.states, wantsToAddTo);
  const { sections, columns } = arrangement;
  const cursor = useCursor(live.view, sections, peekId);
  const selection = useSelection(live.view, arrangement, cursor);
  const { total } = live.groups;
  const highest = useMemo(() => highestNumber(sections, total), [sections, total]);
  const context = useItemContext(options, references, highest, cursor.onRevealed);
  const move = useMove(options, useManualOrder(options, live.view.plan, cursor));
  const obstacleTo = useObstacles(options);

  const toggleCollapsed: Listing['toggleCollapsed'] = (level, key) => {
    const keys = new Set(preference.kanban_filters[level]);
    const stored = collapseKey(query[level], key);
    if (!keys.delete(stored)) keys.add(stored);
    options.remember({
      kanban_filters: { ...preference.kanban_filters, [level]: [...keys].slice(-LIMITS.bulk) },
    });
  };

  const canAdd =
    !scope.isClosed && scope.shelf === 'issues' && query.project_ids.some(context.canEditIn);
  return {
    ...arrangement,
    options,
    query,
    plan: live.view.plan,
    groups: live.groups,
    context,
    cursor,
    selection,
    peekId,
    move,
    obstacleTo,
    toggleCollapsed,
    canAdd,
    projectsFor: (key) => projectsTaking(context.rows, query, key).filter(context.canEditIn),
    addingTo: canAdd && sections.some(({ key }) => key === wantsToAddTo) ? wantsToAddTo : undefined,
    setAddingTo(key) {
      const column = key && columns.find((one) => one.key === splitCellKey(key).group);
      if (column && column.isCollapsed) toggleCollapsed('group_by', column.key);
      setAddingTo(key);
    },
    goTo(place, how) {
      const section = place && sections[place.section];
      const found = place && section?.issues[place.index];
      if (!found) return;
      if (how?.selecting) selection.extendTo(place);
      cursor.reveal(found.id, section?.key);
      if (peekId) setPeek(found.id, { replace: true });
    },
    peek: (issue) => (issue.is_draft ? context.actions.open(issue) : setPeek(issue.id)),
    closePeek() {
      setPeek(undefined);
      if (peekId) cursor.reveal(peekId);
    },
  };
}
