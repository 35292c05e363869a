import { can, type Project } from '@slipway/shared-types';
import { useRights } from '../../data/use-rows';
import { useActiveProjects } from '../projects/use-projects';

/** The projects that the user may import into. */
export function useTargetProjects(): Project[] {
  const rights = useRights();
  return useActiveProjects().filter(({ id }) => can.manageProject(rights, id));
}
