import {
  Cycle,
  EstimatePoint,
  IssueType,
  Label,
  Module,
  NONE,
  ProjectMember,
  splitCellKey,
  State,
  type Entity,
  type GroupField,
  type IssueQuery,
  type Row,
  type RowSource,
} from '@slipway/shared-types';

/** The fields whose values each belong to one project. */
const OWN_VALUES: Partial<Record<GroupField, Entity<Row & { project_id: string }>>> = {
  state_id: State,
  label_ids: Label,
  cycle_id: Cycle,
  module_ids: Module,
  estimate_point: EstimatePoint,
  type_id: IssueType,
};

function hasValue(rows: RowSource, project_id: string, field: GroupField, key: string): boolean {
  if (key === NONE) return true;
  if (field === 'project_id') return key === project_id;
  if (field === 'assignee_ids')
    return rows.list(ProjectMember, { where: { project_id, member_id: key } }).length > 0;
  const entity = OWN_VALUES[field];
  return !entity || rows.get(entity, key)?.project_id === project_id;
}

/** Those of a list's projects whose new issue would show in one of its sections. */
export function projectsTaking(
  rows: RowSource,
  { project_ids, filter, group_by, sub_group_by }: IssueQuery,
  sectionKey: string,
): readonly string[] {
  if (project_ids.length === 1) return project_ids;
  const { group, subGroup = NONE } = splitCellKey(sectionKey);
  return project_ids.filter(
    (id) =>
      (!filter.project?.length || filter.project.includes(id)) &&
      (!group_by || hasValue(rows, id, group_by, group)) &&
      (!sub_group_by || hasValue(rows, id, sub_group_by, subGroup)),
  );
}
