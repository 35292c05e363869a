import { Refusal } from '../refusal';
import { ADMIN, GUEST, MEMBER, type Rights, type Role } from './roles';
import { planNeededFor, tierHas, type Flag } from './tiers';

/** A named rule. Mutations, routes and screens all ask the same one. */
export interface Permission<Subject extends unknown[] = []> {
  (rights: Rights, ...subject: Subject): boolean;
  /** Throws the refusal that says who may. */
  demand(rights: Rights, ...subject: Subject): void;
}

function permission<Subject extends unknown[]>(
  denial: string | ((...subject: Subject) => string),
  allows: (rights: Rights, ...subject: Subject) => boolean,
): Permission<Subject> {
  const demand = (rights: Rights, ...subject: Subject): void => {
    if (allows(rights, ...subject)) return;
    throw new Refusal('forbidden', typeof denial === 'string' ? denial : denial(...subject));
  };
  return Object.assign(allows, { demand });
}

function inWorkspace(least: Role, denial: string): Permission {
  return permission(denial, (rights) => (rights.role ?? 0) >= least);
}

function hasProjectRole(rights: Rights, projectId: string, least: Role): boolean {
  const role = rights.projects.get(projectId);
  return role !== undefined && (role >= least || rights.role === ADMIN);
}

function inProject(least: Role, denial: string): Permission<[projectId: string]> {
  return permission(denial, (rights, projectId) => hasProjectRole(rights, projectId, least));
}

interface AuthoredComment {
  /** Null on a page of the whole workspace. */
  project_id: string | null;
  actor: string;
}

interface Owned {
  /** Null for a view or page of the whole workspace. */
  project_id: string | null;
  owned_by: string;
}

function hasRoleIn(rights: Rights, projectId: string | null, least: Role): boolean {
  return projectId ? hasProjectRole(rights, projectId, least) : (rights.role ?? 0) >= least;
}

function planDenial(flag: Flag): string {
  return `${planNeededFor(flag)} An admin can change the plan under Settings > Billing.`;
}

const use = permission(planDenial, (rights, flag) => tierHas(rights.tier, flag));

export const can = {
  use,
  useAssistant: permission(
    () => planDenial('AI_ASSISTANT'),
    (rights) => rights.role !== null && use(rights, 'AI_ASSISTANT'),
  ),

  readWorkspace: inWorkspace(GUEST, 'Only members of the workspace can do this.'),
  manageWorkspace: inWorkspace(ADMIN, 'Only workspace admins can do this.'),
  createProject: inWorkspace(MEMBER, 'Guests cannot create projects.'),
  exportIssues: inWorkspace(MEMBER, 'Guests cannot export issues.'),
  useTokens: inWorkspace(MEMBER, 'Guests cannot have API tokens.'),

  joinProject: permission(
    'Only workspace admins can join a private project without being added.',
    (rights, project: { network: number }) =>
      (rights.role ?? 0) >= (project.network === 2 ? MEMBER : ADMIN),
  ),
  readProject: inProject(GUEST, 'Join this project to open it.'),
  editProjectWork: inProject(MEMBER, 'Only members of this project can do this.'),
  manageProject: inProject(ADMIN, 'Only admins of this project can do this.'),

  editViews: permission(
    'Only members can create and change views.',
    (rights, projectId: string | null) => hasRoleIn(rights, projectId, MEMBER),
  ),
  manageView: permission(
    'Only the owner of this view or an admin can do this.',
    (rights, view: Owned) =>
      hasRoleIn(rights, view.project_id, view.owned_by === rights.user_id ? GUEST : ADMIN),
  ),
  shareView: permission(
    'Only the owner of this view can make it public or private.',
    (rights, view: Owned) =>
      view.owned_by === rights.user_id && hasRoleIn(rights, view.project_id, MEMBER),
  ),

  editComment: permission(
    'Only the author of a comment can edit it.',
    (rights, comment: AuthoredComment) =>
      comment.actor === rights.user_id && hasRoleIn(rights, comment.project_id, GUEST),
  ),
  deleteComment: permission(
    'Only the author of a comment or a project admin can delete it.',
    (rights, comment: AuthoredComment) =>
      hasRoleIn(rights, comment.project_id, comment.actor === rights.user_id ? GUEST : ADMIN),
  ),

  editCycleUpdate: permission(
    'Only the author of an update can edit it.',
    (rights, update: AuthoredComment) =>
      update.actor === rights.user_id && hasRoleIn(rights, update.project_id, MEMBER),
  ),
  deleteCycleUpdate: permission(
    'Only the author of an update or a project admin can delete it.',
    (rights, update: AuthoredComment) =>
      hasRoleIn(rights, update.project_id, update.actor === rights.user_id ? MEMBER : ADMIN),
  ),

  editWorklog: permission(
    'Only whoever logged this time or a project admin can change it.',
    (rights, worklog: { project_id: string; logged_by: string }) =>
      hasRoleIn(rights, worklog.project_id, worklog.logged_by === rights.user_id ? MEMBER : ADMIN),
  ),

  addFavorite: permission(
    'Only those in a project can add its parts to their favourites, and only members its pages.',
    (rights, kind: string, projectId: string | null) =>
      hasRoleIn(rights, projectId, kind === 'page' ? MEMBER : GUEST),
  ),

  editRequest: permission(
    'Only members can change a request, and whoever made it while it is open.',
    (rights, request: { project_id: string; created_by: string; isOpen: boolean }) => {
      const isOwn = request.isOpen && request.created_by === rights.user_id;
      return hasProjectRole(rights, request.project_id, isOwn ? GUEST : MEMBER);
    },
  ),

  publish: permission(
    'Only its owner, if they are a member, or an admin can publish this.',
    (rights, row: Owned) =>
      hasRoleIn(rights, row.project_id, row.owned_by === rights.user_id ? MEMBER : ADMIN),
  ),

  createPage: permission('Only members can create pages.', (rights, projectId: string | null) =>
    hasRoleIn(rights, projectId, MEMBER),
  ),
  editPage: permission('Only members can edit pages.', (rights, page: Owned) =>
    hasRoleIn(rights, page.project_id, page.owned_by === rights.user_id ? GUEST : MEMBER),
  ),
  managePage: permission(
    'Only the owner of this page or an admin can do this.',
    (rights, page: Owned) =>
      hasRoleIn(rights, page.project_id, page.owned_by === rights.user_id ? GUEST : ADMIN),
  ),
};
