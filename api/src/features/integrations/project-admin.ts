import { can, type Permission, type Rights } from '@slipway/shared-types';

/** What leaves a project for another service is decided by a workspace admin who is in it. */
export const canConnectProject: Permission<[projectId: string]> = Object.assign(
  (rights: Rights, projectId: string) =>
    can.manageWorkspace(rights) && can.manageProject(rights, projectId),
  {
    demand(rights: Rights, projectId: string): void {
      can.manageWorkspace.demand(rights);
      can.manageProject.demand(rights, projectId);
    },
  },
);
