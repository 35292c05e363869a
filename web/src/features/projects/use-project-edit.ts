import { callOf, can, updateProject, type Project, type projectPatch } from '@slipway/shared-types';
import type { z } from 'zod';
import { usePerform } from '../../data/use-perform';
import { useRights } from '../../data/use-rows';

export type ProjectPatch = z.output<typeof projectPatch>;

/** `what` names the change for the undo history: 'Priority'. */
export type EditProject = (patch: ProjectPatch, what: string) => void;

/** Gives the way to edit a project, or nothing if the user may not. */
export function useProjectEdit(): (project: Project) => EditProject | undefined {
  const rights = useRights();
  const { perform } = usePerform();
  return ({ id, name }) => {
    if (!can.manageProject(rights, id)) return undefined;
    return (patch, what) =>
      void perform(callOf(updateProject, { id, patch }), { label: `${what} of ${name} changed` });
  };
}
