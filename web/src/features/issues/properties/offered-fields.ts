import {
  Estimate,
  isPropertyField,
  IssueProperty,
  Project,
  propertyIdOf,
  type RowSource,
} from '@slipway/shared-types';
import { useSession } from '../../../data/session-context';
import { useRows } from '../../../data/use-rows';

const HAS: Record<string, (rows: RowSource, project_id: string) => boolean | undefined> = {
  cycle_id: (rows, id) => rows.get(Project, id)?.cycle_view,
  module_ids: (rows, id) => rows.get(Project, id)?.module_view,
  type_id: (rows, id) => rows.get(Project, id)?.is_issue_type_enabled,
  estimate_point: (rows, project_id) =>
    rows.list(Estimate, { where: { project_id, last_used: true } }).length > 0,
};

/** False for a field whose feature is off in all of these projects. */
export function isFieldOffered(
  rows: RowSource,
  projectIds: readonly string[],
  field: string,
): boolean {
  if (isPropertyField(field)) {
    const property = rows.get(IssueProperty, propertyIdOf(field));
    return Boolean(property?.is_active && projectIds.includes(property.project_id));
  }
  const has = HAS[field];
  return !has || projectIds.some((id) => has(rows, id));
}

export function useOfferedFields(projectIds: readonly string[]): (field: string) => boolean {
  const { replica } = useSession().client;
  // Only to render again when one changes.
  useRows(Project);
  useRows(Estimate);
  useRows(IssueProperty);
  return (field) => isFieldOffered(replica, projectIds, field);
}
