import { z } from 'zod';
import { audience } from '../../access/audiences';
import { can } from '../../access/permissions';
import { id, idList } from '../../fields';
import { derivedId } from '../../ids';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import { defineMutation } from '../../sync/mutation';
import { priority } from '../issue/issue';

/** Within one filter any value matches, and a project must pass all of them. */
export const projectFilterFields = {
  state: idList,
  priority: z.array(priority).max(priority.options.length),
  lead: idList,
  members: idList,
  access: z.array(z.enum(['public', 'private'])).max(2),
  /** Without one, archived projects are left out. */
  archive: z.array(z.enum(['active', 'archived'])).max(2),
};

export const projectDisplayFields = {
  scope: z.enum(['my_projects', 'all_projects']),
  layout: z.enum(['gallery', 'board', 'table', 'timeline']),
  group_by: z.enum(['states', 'state_groups', 'priority', 'created_by', 'none']),
  sort_by: z.enum([
    'manual',
    'name',
    'created_date',
    'start_date',
    'end_date',
    'members_count',
    'state',
    'priority',
  ]),
  order: z.enum(['asc', 'desc']),
  zoom: z.enum(['week', 'month', 'quarter']),
};

export const projectChoices = z
  .strictObject({ ...projectDisplayFields, ...projectFilterFields })
  .partial();
export type ProjectChoices = z.infer<typeof projectChoices>;

export const projectPreferenceSchema = rowSchema({ user_id: id, choices: projectChoices });

/** How one user last looked at the workspace's projects. */
export type ProjectPreference = z.infer<typeof projectPreferenceSchema>;

export const ProjectPreference = defineEntity<ProjectPreference>({
  name: 'project_preference',
  noun: 'Preference',
  schema: projectPreferenceSchema,
  set: inReferenceSet,
  audiences: ({ user_id }) => [audience.user(user_id)],
});

export function projectPreferenceId(userId: string): string {
  return derivedId(ProjectPreference.name, userId);
}

export const setProjectPreference = defineMutation({
  name: 'project_preference.set',
  args: z.strictObject({ choices: projectChoices }),
  policy: (tx) => can.readWorkspace.demand(tx.rights),
  run(tx, { choices }) {
    const user_id = tx.context.actor_id;
    const stored = tx.get(ProjectPreference, projectPreferenceId(user_id));
    if (stored) tx.update(ProjectPreference, stored, { choices });
    else tx.create(ProjectPreference, { id: projectPreferenceId(user_id), user_id, choices });
  },
});
