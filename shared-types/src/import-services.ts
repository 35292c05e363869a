import { z } from 'zod';
import { priority } from './entities/issue/issue';
import { projectSchema } from './entities/project/project';
import { stateGroup } from './entities/state/state';
import { id, name } from './fields';
import { importJobSchema } from './imports';

export const importService = z.enum(['jira', 'jira-server', 'linear', 'asana']);
export type ImportService = z.infer<typeof importService>;

/** The trackers that are imported from over the network. `kind` is a job's `migration_type`. */
export const IMPORT_SERVICES = {
  jira: { name: 'Jira Cloud', kind: 'JIRA' },
  'jira-server': { name: 'Jira Server', kind: 'JIRA_SERVER' },
  linear: { name: 'Linear', kind: 'LINEAR' },
  asana: { name: 'Asana', kind: 'ASANA' },
} as const satisfies Record<ImportService, unknown>;

/** A tracker's id, which may go into a path or a query there. */
export const sourceId = z.string().regex(/^[\w:-][\w.:-]{0,199}$/, 'must be an id of the tracker');
const sourceName = z.string().max(2000);

export const sourceThing = z.object({ id: sourceId, name: sourceName });
export type SourceThing = z.infer<typeof sourceThing>;

const avatarPath = z
  .string()
  .describe('A path of this server, which fetches the picture from Jira');
export const jiraResource = sourceThing.extend({ avatarUrl: avatarPath });
export type JiraResource = z.infer<typeof jiraResource>;

const avatarUrls = z.object({ '48x48': avatarPath });
export const jiraProject = sourceThing.extend({ key: z.string(), avatarUrls });
export type JiraProject = z.infer<typeof jiraProject>;

/** With our guess of what it means. */
export const sourceState = sourceThing.extend({ group: stateGroup });
export type SourceState = z.infer<typeof sourceState>;

export const sourcePriority = sourceThing.extend({ priority });
export type SourcePriority = z.infer<typeof sourcePriority>;

export const asanaThing = z.object({ gid: sourceId, name: sourceName });
export type AsanaThing = z.infer<typeof asanaThing>;

export const asanaSection = asanaThing.extend({ group: stateGroup });
export type AsanaSection = z.infer<typeof asanaSection>;

export const asanaPriorityField = asanaThing.extend({
  is_likely: z.boolean().describe('Whether it looks like the field that holds the priority'),
  enum_options: z.array(asanaThing.extend({ priority })),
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
  email: z.string().nullable().describe('The address that was given with a Jira token'),
  site: z.string().nullable(),
});
export type ServiceConnection = z.infer<typeof serviceConnection>;

const stateMapping = z.array(
  z.object({
    source_state: sourceThing,
    target_state: z.union([
      z.object({ id }),
      z.object({ name, group: stateGroup }).describe('A state to create'),
    ]),
  }),
);
const priorityMapping = z.array(
  z.object({ source_priority: sourceThing, target_priority: priority }),
);
const anyConfig = z.object({ planeProject: z.object({ id }), state: stateMapping.default([]) });

export const jiraConfig = anyConfig.extend({
  resource: sourceThing,
  project: sourceThing,
  priority: priorityMapping.default([]),
  users: z.string().default('').describe('The users CSV of the Jira site'),
  skip_people: z.boolean().default(false).describe('Everything becomes the importing user’s'),
});
export type JiraConfig = z.infer<typeof jiraConfig>;

const teamDetail = z.object({ name: sourceName.optional(), issueCount: z.number().optional() });

export const linearConfig = anyConfig.extend({
  teamId: sourceId,
  teamName: sourceName,
  workspaceDetail: z.object({ name: sourceName }).optional(),
  teamDetail: teamDetail.optional(),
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

/** Where a job's issues come from, by the tracker's own ids and names. */
export const jobOrigin = z.object({
  workspace: sourceThing,
  project: sourceThing,
  priority_field_id: sourceId.optional(),
  issue_count: z.number().optional().describe('Of a Linear team, when it was chosen'),
});
export type JobOrigin = z.infer<typeof jobOrigin>;

/** The two ends of a job, as each tracker's config names them. */
const jobMeta = z.object({
  planeProject: projectSchema.pick({ id: true, name: true, logo_props: true }).nullable(),
  workspace: sourceThing.optional().describe('Asana'),
  resource: jiraResource.optional().describe('Jira'),
  project: sourceThing.extend({ avatarUrls: avatarUrls.optional() }).optional(),
  workspaceDetail: z.object({ name: sourceName }).optional().describe('Linear'),
  teamDetail: teamDetail.optional(),
  teamName: sourceName.optional(),
});
export type JobMeta = z.infer<typeof jobMeta>;

export const serviceJob = importJobSchema.extend({
  config: jobOrigin.extend({ meta: jobMeta }),
  initiator_email: z.string().nullable(),
  workspace_slug: z.string(),
  migration_type: z.string(),
  workspace_id: id,
});
export type ServiceJob = z.infer<typeof serviceJob>;
