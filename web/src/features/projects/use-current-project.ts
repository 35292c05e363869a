import type { Project } from '@slipway/shared-types';
import { createContext, use } from 'react';

export const CurrentProjectContext = createContext<Project | null>(null);

/** The project in the address, which the user has joined. Only for screens under its route. */
export function useCurrentProject(): Project {
  const project = use(CurrentProjectContext);
  if (!project) throw new Error('No project is open.');
  return project;
}
