import {
  Cycle,
  issueKey,
  Module,
  Project,
  PropertyOption,
  type Issue,
} from '@slipway/shared-types';
import { useMemo } from 'react';
import { useSession } from '../../../data/session-context';
import { useRights, useRows } from '../../../data/use-rows';
import { useFieldCatalog } from '../../issue-types/use-custom-choices';
import { canWorkIn } from '../../projects/use-can-work';
import { useRowsById, type References } from '../properties/use-property-facts';
import { useIssueActions } from '../use-issue-actions';
import type { ViewOptions } from '../use-view-options';
import { isCustomShown } from './item-values';
import type { ItemContext } from './listing';

/** About how many digits wide a capital letter is. */
const CAPITAL_WIDTH = 1.15;

/** Subscribes once, for all rows and cards, to what they show beside their issue. */
export function useItemContext(
  { query, properties, display: { layout } }: ViewOptions,
  references: References,
  highestNumber: number,
  onRevealed: () => void,
): ItemContext {
  const projects = useRowsById(Project);
  const { replica } = useSession().client;
  const cycles = useRows(Cycle);
  const modules = useRows(Module);
  const rights = useRights();
  const actions = useIssueActions();
  const propertiesText = JSON.stringify(properties);
  const fields = useFieldCatalog(query.project_ids.join());
  // A renamed option has to reach the rows.
  const options = useRows(PropertyOption);
  const custom = useMemo(
    () =>
      fields.names
        .flatMap((field) => fields.of(field).property ?? [])
        .filter(
          (property) =>
            property.is_active && isCustomShown(property, JSON.parse(propertiesText), layout),
        ),
    [fields, propertiesText, layout],
  );
  const isGroupedByState = query.group_by === 'state_id' || query.sub_group_by === 'state_id';
  const showsPlans = [
    ...(properties.cycle ? cycles : []),
    ...(properties.modules ? modules : []),
  ].some((plan) => query.project_ids.includes(plan.project_id));
  const letters = Math.max(
    0,
    ...query.project_ids.map((id) => projects.get(id)?.identifier.length ?? 0),
  );
  const keyWidth = letters * CAPITAL_WIDTH + Math.max(2, String(highestNumber).length) + 1;

  return useMemo(
    () => ({
      ...references,
      rows: replica,
      projects,
      actions,
      properties: JSON.parse(propertiesText),
      fields,
      custom,
      options,
      isGroupedByState,
      showsPlans,
      keyWidth,
      canEditIn: (projectId: string) => canWorkIn(rights, projects.get(projectId)),
      canEdit: (issue: Issue) =>
        !issue.archived_at && canWorkIn(rights, projects.get(issue.project_id)),
      keyOf(issue: Issue) {
        const project = projects.get(issue.project_id);
        return project ? issueKey(project, issue) : '';
      },
      takeFocus(element: HTMLElement | null) {
        if (!element) return;
        element.focus({ preventScroll: true });
        onRevealed();
      },
    }),
    [
      references,
      replica,
      projects,
      rights,
      actions,
      propertiesText,
      fields,
      custom,
      options,
      isGroupedByState,
      showsPlans,
      keyWidth,
      onRevealed,
    ],
  );
}
