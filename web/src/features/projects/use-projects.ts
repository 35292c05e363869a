import { Project } from '@slipway/shared-types';
import { useMemo } from 'react';
import { useRights, useRows } from '../../data/use-rows';

/** Every project whose name the user may see, by name. */
export function useProjects(): readonly Project[] {
  const projects = useRows(Project);
  return useMemo(
    () => projects.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
    [projects],
  );
}

export function useJoinedProjects(): readonly Project[] {
  const projects = useProjects();
  const rights = useRights();
  return useMemo(() => projects.filter(({ id }) => rights.projects.has(id)), [projects, rights]);
}

/** Those that lists across projects draw on. */
export function useActiveProjects(): readonly Project[] {
  const projects = useJoinedProjects();
  return useMemo(() => projects.filter((project) => !project.archived_at), [projects]);
}
