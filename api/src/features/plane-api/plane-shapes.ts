import {
  Comment,
  IntakeRequest,
  Issue,
  IssueLink,
  Module,
  Project,
  ProjectMember,
  State,
  type Entity,
  type Profile,
  type Row,
} from '@slipway/shared-types';

/** A row under Plane's names. */
export type Shape = Record<string, unknown> & { id: string };

/** Plane's name for a field of ours, or null for a field that it does not have. */
type Names = Record<string, string | null>;

const COMMON: Names = { seq: null, workspace_id: 'workspace', project_id: 'project' };

const NAMES: Record<string, Names> = {
  [Project.name]: { inbox_view: 'intake_view', state_id: null },
  [Issue.name]: {
    state_id: 'state',
    parent_id: 'parent',
    assignee_ids: 'assignees',
    label_ids: 'labels',
    type_id: 'type',
    subscriber_ids: null,
    mention_ids: null,
    sub_issues_count: null,
    link_count: null,
    attachment_count: null,
  },
  [State.name]: { replaced_by: null },
  [Module.name]: { lead_id: 'lead', member_ids: 'members' },
  [Comment.name]: { issue_id: 'issue', mention_ids: null },
  [IssueLink.name]: { issue_id: 'issue' },
  [ProjectMember.name]: { member_id: 'member' },
  [IntakeRequest.name]: { assignee_ids: 'assignees', label_ids: 'labels' },
};

export function shapeOf<R extends Row>(entity: Entity<R>, row: R): Shape {
  const names = { ...COMMON, ...NAMES[entity.name] };
  const named = Object.entries(row).flatMap(([field, value]) => {
    const name = names[field];
    return name === null ? [] : [[name ?? field, value]];
  });
  return { ...Object.fromEntries(named), id: row.id };
}

/** Fields that were given under Plane's names, under ours. */
export function ownFields(entity: Pick<Entity, 'name'>, given: object): Record<string, unknown> {
  const names = Object.entries(NAMES[entity.name] ?? {});
  return Object.fromEntries(
    Object.entries(given)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [names.find(([, theirs]) => theirs === name)?.[0] ?? name, value]),
  );
}

export function userShape(member: Profile & { id: string }, email: string | undefined): Shape {
  const { id, first_name, last_name, display_name, avatar_url = null } = member;
  return { id, first_name, last_name, display_name, email, avatar: avatar_url ?? '', avatar_url };
}
