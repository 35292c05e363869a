import { Refusal } from '../refusal';
import { ADMIN, GUEST, MEMBER, type Rights, type Role } from './roles';

/** A named rule. Mutations, routes and screens all ask the same one. */
export interface Permission<Subject extends unknown[] = []> {
  (rights: Rights, ...subject: Subject): boolean;
  /** Throws the refusal that says who may. */
  demand(rights: Rights, ...subject: Subject): void;
}

function permission<Subject extends unknown[]>(
  denial: string,
  allows: (rights: Rights, ...subject: Subject) => boolean,
): Permission<Subject> {
  const demand = (rights: Rights, ...subject: Subject): void => {
    if (!allows(rights, ...subject)) throw new Refusal('forbidden', denial);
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

interface OwnedPage {
  project_id: string;
  owned_by: string;
}

export const can = {
  readWorkspace: inWorkspace(GUEST, 'Only members of the workspace can do this.'),
  manageWorkspace: inWorkspace(ADMIN, 'Only workspace admins can do this.'),
  createProject: inWorkspace(MEMBER, 'Guests cannot create projects.'),
  useTokens: inWorkspace(MEMBER, 'Guests cannot have API tokens.'),

  joinProject: permission(
    'Only workspace admins can join a private project without being added.',
    (rights, project: { network: number }) =>
      (rights.role ?? 0) >= (project.network === 2 ? MEMBER : ADMIN),
  ),
  readProject: inProject(GUEST, 'Join this project to open it.'),
  editProjectWork: inProject(MEMBER, 'Only members of this project can do this.'),
  manageProject: inProject(ADMIN, 'Only admins of this project can do this.'),

  editPage: permission(
    'Only members of this project can edit its pages.',
    (rights, page: OwnedPage) =>
      hasProjectRole(rights, page.project_id, page.owned_by === rights.user_id ? GUEST : MEMBER),
  ),
  managePage: permission(
    'Only the owner of this page or a project admin can do this.',
    (rights, page: OwnedPage) =>
      hasProjectRole(rights, page.project_id, page.owned_by === rights.user_id ? GUEST : ADMIN),
  ),
};
