import {
  callOf,
  Member,
  moveProject,
  Project,
  ProjectMember,
  updateProject,
} from '@slipway/shared-types';
import { useMemo } from 'react';
import { usePerform } from '../../../data/use-perform';
import { useRows } from '../../../data/use-rows';
import { useProjectStates } from '../../project-states/use-project-states';
import { useProjectEdit, type EditProject } from '../use-project-edit';
import {
  arrangeProjects,
  settleChoices,
  type Choices,
  type ProjectFacts,
} from './arrange-projects';
import { groupProjects, type ProjectGroup } from './project-groups';
import { useProjectChoices, type Choose } from './use-project-choices';

/** A place in the list as it is shown. */
export interface Spot {
  project: Project;
  side: 'before' | 'after';
}

/** All that the layouts share. */
export interface ProjectListing extends ProjectFacts {
  choices: Choices;
  choose: Choose;
  /** How many projects the user can see in all. */
  total: number;
  projects: readonly Project[];
  groups: readonly ProjectGroup[];
  editOf(project: Project): EditProject | undefined;
  /** Into a group and, in manual order, to a spot: one step to undo. */
  move(projectId: string, group: ProjectGroup, spot?: Spot): void;
}

export function useProjectListing(query: string): ProjectListing {
  const { perform } = usePerform();
  const [chosen, choose] = useProjectChoices();
  const all = useRows(Project);
  const people = useRows(Member);
  const memberships = useRows(ProjectMember);
  const members = useMemo(() => {
    const byProject = new Map<string, string[]>();
    for (const { project_id, member_id } of memberships) {
      byProject.set(project_id, [...(byProject.get(project_id) ?? []), member_id]);
    }
    return byProject;
  }, [memberships]);
  const facts = { states: useProjectStates(), members };
  const choices = settleChoices(chosen, facts);
  const projects = arrangeProjects(all, choices, query, facts);
  const isGrouped = choices.layout === 'board' || choices.layout === 'table';

  function move(id: string, group: ProjectGroup, spot?: Spot): void {
    const name = all.find((project) => project.id === id)?.name;
    const patch = !group.projects.some((project) => project.id === id) && group.patch;
    const calls = patch ? [callOf(updateProject, { id, patch })] : [];
    if (spot && choices.sort_by === 'manual') {
      const side = (spot.side === 'before') === (choices.order === 'asc') ? 'before' : 'after';
      calls.push(callOf(moveProject, { id, project_id: spot.project.id, side }));
    }
    if (calls.length > 0)
      perform(calls, { label: patch ? `${name} moved to ${group.label}` : `${name} moved` });
  }

  return {
    ...facts,
    choices,
    choose,
    total: all.length,
    projects,
    groups: groupProjects(projects, isGrouped ? choices.group_by : 'none', facts.states, people),
    editOf: useProjectEdit(),
    move,
  };
}

export interface ItemProps {
  listing: ProjectListing;
  group: ProjectGroup;
  project: Project;
}
