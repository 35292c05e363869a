import {
  ASANA_STATES,
  type AsanaPriorityField,
  type AsanaSection,
  type AsanaThing,
  type ImportService,
  type JiraConfig,
  type JiraProject,
  type JiraResource,
  type JobConfig,
  type SourcePriority,
  type SourceState,
  type SourceThing,
} from '@slipway/shared-types';
import type { Silo } from './use-silo';

export type StepKey = 'project' | 'source' | 'users' | 'states' | 'priorities' | 'summary';

/** A workspace, project or team, as its pick list offers it. */
export interface SourceOption extends SourceThing {
  key?: string;
  /** The path of its picture. */
  avatar?: string;
  issueCount?: number;
}

export interface Origin {
  workspace: SourceOption;
  project: SourceOption;
}

/** A line of the summary. */
interface Count {
  name: string;
  count: number;
  note?: string;
}

export interface PriorityField extends SourceThing {
  isLikely: boolean;
  options: SourcePriority[];
}

/** All that the wizard has settled. */
export interface Plan extends Origin, Omit<JiraConfig, 'resource' | 'project'> {
  priorityFieldId: string | undefined;
}

/** How one tracker's words and routes fit the one wizard. */
export interface Tracker {
  /** As its users call it. */
  brand: string;
  projectNoun: 'project' | 'team';
  statesNoun: 'States' | 'Sections';
  steps: StepKey[];
  tokenHelp: { text: string; url?: string; example?: string };
  workspaces(silo: Silo): Promise<SourceOption[]>;
  projects(silo: Silo, workspace: SourceThing): Promise<SourceOption[]>;
  states(silo: Silo, origin: Origin): Promise<SourceState[]>;
  priorityFields(silo: Silo, origin: Origin): Promise<PriorityField[]>;
  counts(silo: Silo, plan: Plan): Promise<Count[]>;
  configOf(plan: Plan): JobConfig;
}

function inJira({ workspace, project }: Origin): object {
  return { cloudId: workspace.id, projectId: project.id };
}

const jira: Omit<Tracker, 'steps' | 'tokenHelp'> = {
  brand: 'Jira',
  projectNoun: 'project',
  statesNoun: 'States',
  async workspaces(silo) {
    const sites = await silo.post<JiraResource[]>(`${silo.service}/resources`);
    return sites.map((site) => ({ ...site, avatar: site.avatarUrl }));
  },
  async projects(silo, { id }) {
    const projects = await silo.post<JiraProject[]>(`${silo.service}/projects`, { cloudId: id });
    return projects.map((project) => ({ ...project, avatar: project.avatarUrls['48x48'] }));
  },
  states: (silo, origin) => silo.post(`${silo.service}/states`, inJira(origin)),
  async priorityFields(silo, origin) {
    const options = await silo.post<SourcePriority[]>(`${silo.service}/priorities`, inJira(origin));
    return [{ id: 'priority', name: 'Priority', isLikely: true, options }];
  },
  async counts(silo, plan) {
    const [issues, labels] = await Promise.all([
      silo.post<number>(`${silo.service}/issue-count`, inJira(plan)),
      silo.post<string[]>(`${silo.service}/labels`, inJira(plan)),
    ]);
    return [
      { name: 'Issues', count: issues },
      {
        name: 'Labels',
        count: labels.length,
        note: silo.service === 'jira' ? 'at most' : undefined,
      },
      { name: 'States', count: plan.state.length },
      { name: 'Priorities', count: plan.priority.length },
    ];
  },
  configOf: ({ workspace, ...plan }) => ({ ...plan, resource: workspace }),
};

const linear: Tracker = {
  brand: 'Linear',
  projectNoun: 'team',
  statesNoun: 'States',
  steps: ['project', 'source', 'states', 'summary'],
  tokenHelp: {
    text: 'Make a personal API key with read access in Linear’s security settings.',
    url: 'https://linear.app/settings/account/security',
    example: 'lin_api_…',
  },
  workspaces: async (silo) => [await silo.get<SourceThing>('linear/org')],
  projects: (silo) => silo.post('linear/teams'),
  states: (silo, { project }) => silo.post('linear/team-states', { teamId: project.id }),
  priorityFields: async () => [],
  counts: async (_silo, { project, state }) => [
    { name: 'Issues', count: project.issueCount ?? 0 },
    { name: 'States', count: state.length },
  ],
  configOf: ({ planeProject, workspace, project, state }) => ({
    planeProject,
    state,
    teamId: project.id,
    teamName: project.name,
    teamDetail: project,
    workspaceDetail: workspace,
  }),
};

const fromAsana = <Thing extends AsanaThing>(thing: Thing): Thing & SourceThing => ({
  ...thing,
  id: thing.gid,
});
const toAsana = ({ id, name }: SourceThing): AsanaThing => ({ gid: id, name });

const asana: Tracker = {
  brand: 'Asana',
  projectNoun: 'project',
  statesNoun: 'Sections',
  steps: ['project', 'source', 'states', 'priorities', 'summary'],
  tokenHelp: {
    text: 'Make one in Asana’s developer console.',
    url: 'https://app.asana.com/0/my-apps',
    example: '2/1234567890/1234567890:abcdef…',
  },
  workspaces: async (silo) => (await silo.get<AsanaThing[]>('asana/workspaces')).map(fromAsana),
  projects: async (silo, { id }) =>
    (await silo.get<AsanaThing[]>('asana/projects', { workspaceGid: id })).map(fromAsana),
  async states(silo, { project }) {
    const sections = await silo.get<AsanaSection[]>('asana/sections', { projectGid: project.id });
    return [...sections.map(fromAsana), ...Object.values(ASANA_STATES)];
  },
  async priorityFields(silo, { project }) {
    const query = { projectGid: project.id };
    return (await silo.get<AsanaPriorityField[]>('asana/priorities', query)).map((field) => ({
      id: field.gid,
      name: field.name,
      isLikely: field.is_likely,
      options: field.enum_options.map(fromAsana),
    }));
  },
  async counts(silo, { project, state }) {
    const query = { projectGid: project.id };
    const { num_tasks } = await silo.get<{ num_tasks: number }>('asana/project-task-count', query);
    return [
      { name: 'Tasks', count: num_tasks, note: 'and their subtasks' },
      { name: 'Sections', count: state.length - Object.keys(ASANA_STATES).length },
    ];
  },
  configOf: ({ planeProject, workspace, project, state, priority, priorityFieldId }) => ({
    planeProject,
    state,
    workspace: toAsana(workspace),
    project: toAsana(project),
    priority: priorityFieldId
      ? { custom_field_id: priorityFieldId, priority_config: priority }
      : null,
  }),
};

export const TRACKERS: Record<ImportService, Tracker> = {
  jira: {
    ...jira,
    steps: ['project', 'source', 'users', 'states', 'priorities', 'summary'],
    tokenHelp: {
      text: 'Make an API token in your Atlassian account.',
      url: 'https://id.atlassian.com/manage-profile/security/api-tokens',
    },
  },
  'jira-server': {
    ...jira,
    steps: ['project', 'source', 'states', 'priorities', 'summary'],
    tokenHelp: {
      text: 'Make one in your Jira profile, under Personal Access Tokens (8.14 or later).',
    },
  },
  linear,
  asana,
};
