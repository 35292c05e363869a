import { can, Project, type Rights } from '@slipway/shared-types';
import { useRights, useRow } from '../../data/use-rows';

/** The app shows an archived project as read-only. The API goes by the role alone. */
export function canWorkIn(rights: Rights, project: Project | undefined): boolean {
  return project !== undefined && !project.archived_at && can.editProjectWork(rights, project.id);
}

export function useCanWorkIn(projectId: string | undefined): boolean {
  return canWorkIn(useRights(), useRow(Project, projectId));
}
