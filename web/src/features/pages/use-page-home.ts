import { use } from 'react';
import { CurrentProjectContext } from '../projects/use-current-project';

export const WIKI = 'Wiki';

/** Whose pages a screen shows: the open project's, or else the workspace's. */
export interface PageHome {
  projectId: string | null;
  /** The steps of a breadcrumb that come before the list. */
  above: string[];
  listName: string;
}

export function usePageHome(): PageHome {
  const project = use(CurrentProjectContext);
  if (!project) return { projectId: null, above: [], listName: WIKI };
  return { projectId: project.id, above: [project.name], listName: 'Pages' };
}
