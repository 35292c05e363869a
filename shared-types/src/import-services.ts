import { z } from 'zod';
import { id } from './fields';

export const importService = z.enum(['jira', 'jira-server', 'linear', 'asana']);
export type ImportService = z.infer<typeof importService>;

/** The trackers that are imported from over the network. `kind` is a job's `migration_type`. */
export const IMPORT_SERVICES = {
  jira: { name: 'Jira Cloud', kind: 'JIRA' },
  'jira-server': { name: 'Jira Server', kind: 'JIRA_SERVER' },
  linear: { name: 'Linear', kind: 'LINEAR' },
  asana: { name: 'Asana', kind: 'ASANA' },
} as const satisfies Record<ImportService, unknown>;

const groupGuess = z.enum(['backlog', 'unstarted', 'started', 'completed', 'cancelled']);
const priorityGuess = z.enum(['urgent', 'high', 'medium', 'low', 'none']);

/** A tracker's id, which may go into a path or a query there. */
export const sourceId = z.string().regex(/^[\w:-][\w.:-]{0,199}$/, 'must be an id of the tracker');
const sourceName = z.string().max(2000);

export const sourceThing = z.object({ id: sourceId, name: sourceName });
export type SourceThing = z.infer<typeof sourceThing>;

/** With our guess of what it means. */
export const sourceState = sourceThing.extend({ group: groupGuess });
export type SourceState = z.infer<typeof sourceState>;

export const sourcePriority = sourceThing.extend({ priority: priorityGuess });
export type SourcePriority = z.infer<typeof sourcePriority>;

export const asanaThing = z.object({ gid: sourceId, name: sourceName });
export type AsanaThing = z.infer<typeof asanaThing>;

export const asanaSection = asanaThing.extend({ group: groupGuess });
export type AsanaSection = z.infer<typeof asanaSection>;

export const asanaPriorityField = asanaThing.extend({
  is_likely: z.boolean().describe('Whether it looks like the field that holds the priority'),
  enum_options: z.array(asanaThing.extend({ priority: priorityGuess })),
});
export type AsanaPriorityField = z.infer<typeof asanaPriorityField>;

/** In Asana a task is completed wherever it stands, and a subtask has no section. */
export const ASANA_STATES = {
  completed: { id: 'completed', name: 'Completed tasks', group: 'completed' },
  unplaced: { id: 'no-section', name: 'Open subtasks', group: 'unstarted' },
} as const satisfies Record<string, SourceState>;

export const serviceConnection = z.object({
  isAuthenticated: z.boolean(),
  isOAuthEnabled: z.boolean(),
  account: z.string().nullable(),
  site: z.string().nullable(),
});
export type ServiceConnection = z.infer<typeof serviceConnection>;

const stateMapping = z.array(
  z.object({ source_state: sourceThing, target_state: z.object({ id }) }),
);
const priorityMapping = z.array(
  z.object({ source_priority: sourceThing, target_priority: priorityGuess }),
);
const anyConfig = z.object({ planeProject: z.object({ id }), state: stateMapping.default([]) });

export const jiraConfig = anyConfig.extend({
  resource: sourceThing,
  project: sourceThing,
  priority: priorityMapping.default([]),
  users: z.string().default('').describe('The users CSV of the Jira site'),
});
export type JiraConfig = z.infer<typeof jiraConfig>;

export const linearConfig = anyConfig.extend({
  teamId: sourceId,
  teamName: sourceName,
  workspaceDetail: z.object({ name: sourceName }).optional(),
});
export type LinearConfig = z.infer<typeof linearConfig>;

export const asanaConfig = anyConfig.extend({
  workspace: asanaThing,
  project: asanaThing,
  priority: z.object({ custom_field_id: sourceId, priority_config: priorityMapping }).nullish(),
});
export type AsanaConfig = z.infer<typeof asanaConfig>;

/** What the wizard has settled. */
export type JobConfig = JiraConfig | LinearConfig | AsanaConfig;
