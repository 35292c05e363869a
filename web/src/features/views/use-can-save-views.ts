import { can, Project } from '@slipway/shared-types';
import { useRights, useRow } from '../../data/use-rows';

export function useCanSaveViews(projectId: string | null): boolean {
  const project = useRow(Project, projectId);
  return (
    can.editViews(useRights(), projectId) &&
    (!project || (project.issue_views_view && !project.archived_at))
  );
}
