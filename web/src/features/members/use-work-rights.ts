import { Project, type Rights } from '@slipway/shared-types';
import { useMemo } from 'react';
import { useRights, useRows } from '../../data/use-rows';

/** For deciding what to offer: no role in an archived project, which the app shows as read-only. */
export function useWorkRights(): Rights {
  const rights = useRights();
  const projects = useRows(Project);
  return useMemo(() => {
    const archived = new Set(projects.filter((one) => one.archived_at).map(({ id }) => id));
    return {
      ...rights,
      projects: new Map([...rights.projects].filter(([id]) => !archived.has(id))),
    };
  }, [rights, projects]);
}
