import type { Issue, Project, StateGroup } from '@slipway/shared-types';
import { Link, type LinkOptions } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ProgressBar } from '../../ui/progress-bar';
import { ProjectIcon } from './project-icon';

export interface Tally {
  open: number;
  completed: number;
}

/** By project. Cancelled issues count as neither open nor completed. */
export function tallyByProject(
  issues: readonly Issue[],
  groupOf: (issue: Issue) => StateGroup | undefined,
): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const issue of issues) {
    const group = groupOf(issue);
    if (group === 'cancelled') continue;
    const tally = tallies.get(issue.project_id) ?? { open: 0, completed: 0 };
    tally[group === 'completed' ? 'completed' : 'open'] += 1;
    tallies.set(issue.project_id, tally);
  }
  return tallies;
}

interface ProjectProgressProps {
  project: Project;
  tally: Tally | undefined;
  link: LinkOptions;
}

/** A row of a sidebar: how far some of a project's issues are. */
export function ProjectProgress({ project, tally, link }: ProjectProgressProps): ReactElement {
  const { open = 0, completed = 0 } = tally ?? {};
  const total = open + completed;
  return (
    <li>
      <Link {...link} className="-mx-2 flex flex-col gap-1.5 rounded-md p-2 hover:bg-hover">
        <span className="flex items-center gap-2">
          <ProjectIcon project={project} />
          <bdi className="truncate font-medium">{project.name}</bdi>
          {total > 0 && (
            <span className="ms-auto text-second">{Math.round((100 * completed) / total)}%</span>
          )}
        </span>
        <ProgressBar label={`Completed in ${project.name}`} value={completed} max={total} />
        <span className="text-sm text-second">
          {open.toLocaleString('en')} open · {completed.toLocaleString('en')} completed
        </span>
      </Link>
    </li>
  );
}
