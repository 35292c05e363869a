import {
  asanaConfig,
  jiraConfig,
  linearConfig,
  parseOrRefuse,
  type ImportMappings,
  type ImportService,
  type JiraConfig,
  type JobOrigin,
} from '@slipway/shared-types';
import { readUsersCsv } from '../../integrations/importers/live/jira/users-csv';

interface JobSettings {
  file_name: string;
  config: JobOrigin;
  mappings: ImportMappings;
}

function settingsOf(
  config: JobOrigin,
  state: JiraConfig['state'],
  priority: JiraConfig['priority'] = [],
  people: ImportMappings = {},
): JobSettings {
  const states = state.map(({ source_state, target_state }) => ({
    source: source_state.id,
    target: 'id' in target_state ? { state_id: target_state.id } : target_state,
  }));
  const priorities = priority.map(({ source_priority, target_priority }) => ({
    source: source_priority.id,
    target: target_priority,
  }));
  return { file_name: config.project.name, config, mappings: { states, priorities, ...people } };
}

/** Turns what a wizard has settled into what the pipeline takes. */
export function jobSettingsOf(service: ImportService, meta: unknown): JobSettings {
  if (service === 'linear') {
    const { teamId, teamName, teamDetail, workspaceDetail, state } = parseOrRefuse(
      linearConfig,
      meta,
    );
    const workspace = { id: 'linear', name: workspaceDetail?.name ?? '' };
    const { name, issueCount } = teamDetail ?? {};
    const origin = {
      workspace,
      project: { id: teamId, name: name || teamName },
      ...(issueCount !== undefined && { issue_count: issueCount }),
    };
    return settingsOf(origin, state);
  }
  if (service === 'asana') {
    const { workspace, project, state, priority } = parseOrRefuse(asanaConfig, meta);
    const origin = {
      workspace: { id: workspace.gid, name: workspace.name },
      project: { id: project.gid, name: project.name },
      ...(priority && { priority_field_id: priority.custom_field_id }),
    };
    return settingsOf(origin, state, priority?.priority_config);
  }
  const { resource, project, state, priority, users, skip_people } = parseOrRefuse(
    jiraConfig,
    meta,
  );
  const people = { people: readUsersCsv(users), skip_people };
  return settingsOf({ workspace: resource, project }, state, priority, people);
}
