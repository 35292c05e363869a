import {
  PROJECT_STATE_GROUPS,
  projectStateGroup,
  type Member,
  type Project,
  type ProjectState,
} from '@slipway/shared-types';
import type { ReactNode } from 'react';
import { memberChoices } from '../../members/member-choices';
import { ProjectStateIcon } from '../../project-states/project-state-icon';
import { PRIORITY_CHOICES } from '../priority-choices';
import type { ProjectPatch } from '../use-project-edit';
import type { Choices } from './arrange-projects';

export interface ProjectGroup {
  value: string;
  label: string;
  icon?: ReactNode;
  projects: readonly Project[];
  /** What puts a project into the group. Missing where nothing can. */
  patch?: ProjectPatch;
}

/** Every state, state group or priority has a group, also an empty one; a person only with projects. */
export function groupProjects(
  projects: readonly Project[],
  groupBy: Choices['group_by'],
  states: readonly ProjectState[],
  people: readonly Member[],
): ProjectGroup[] {
  switch (groupBy) {
    case 'states':
      return states.map((state) => ({
        value: state.id,
        label: state.name,
        icon: <ProjectStateIcon state={state} />,
        projects: projects.filter(({ state_id }) => state_id === state.id),
        patch: { state_id: state.id },
      }));
    case 'state_groups':
      return projectStateGroup.options.map((group) => {
        const { name, color } = PROJECT_STATE_GROUPS[group];
        const inside = states.filter((state) => state.group === group);
        return {
          value: group,
          label: name,
          icon: <ProjectStateIcon state={{ group, color }} />,
          projects: projects.filter(({ state_id }) => inside.some(({ id }) => id === state_id)),
          patch: inside[0] && { state_id: inside[0].id },
        };
      });
    case 'priority':
      return PRIORITY_CHOICES.map((choice) => ({
        ...choice,
        projects: projects.filter(({ priority }) => priority === choice.value),
        patch: { priority: choice.value },
      }));
    case 'created_by':
      return memberChoices(people)
        .map((choice) => ({
          ...choice,
          projects: projects.filter(({ created_by }) => created_by === choice.value),
        }))
        .filter((group) => group.projects.length > 0);
    case 'none':
      return [{ value: 'all', label: 'Projects', projects }];
  }
}
