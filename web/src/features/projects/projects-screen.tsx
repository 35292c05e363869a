import { can, ProjectMember, PUBLIC_PROJECT, type Project } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { LayoutGrid, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRights, useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { Chip } from '../../ui/chip';
import { EmptyState } from '../../ui/empty-state';
import { MemberAvatars } from '../members/member-avatar';
import { ScreenHeader } from '../workspaces/screen-header';
import { showOverlay } from '../workspaces/shell-overlay';
import { JoinButton } from './join-button';
import { ProjectIcon } from './project-icon';
import { useProjects } from './use-projects';

export function ProjectsScreen(): ReactElement {
  const projects = useProjects();
  const rights = useRights();
  const canCreate = can.createProject(rights);
  const create = (): void => showOverlay('create-project');
  const joined = projects.filter(({ id }) => rights.projects.has(id));
  const others = projects.filter(({ id }) => !rights.projects.has(id));

  return (
    <>
      <ScreenHeader crumbs={['Projects']} count={projects.length}>
        {canCreate && (
          <Button size="sm" variant="primary" onClick={create}>
            New project
          </Button>
        )}
      </ScreenHeader>
      {projects.length === 0 ? (
        <EmptyState
          icon={<LayoutGrid />}
          title="No projects yet"
          text={
            canCreate
              ? 'A project holds the issues and pages of one product or team.'
              : 'As a guest you see the projects that an admin adds you to.'
          }
          action={
            canCreate && (
              <Button icon={<Plus />} onClick={create}>
                Create the first project
              </Button>
            )
          }
        />
      ) : (
        <div className="flex-1 overflow-y-auto">
          <ProjectGroup title="Joined" projects={joined} />
          <ProjectGroup title="Open to join" projects={others} />
        </div>
      )}
    </>
  );
}

function ProjectGroup({
  title,
  projects,
}: {
  title: string;
  projects: readonly Project[];
}): ReactElement | null {
  if (projects.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2 className="flex h-8 items-center gap-2 bg-app px-4 font-semibold">
        {title}
        <span className="font-normal text-second">{projects.length}</span>
      </h2>
      <ul>
        {projects.map((project) => (
          <ProjectRow key={project.id} project={project} />
        ))}
      </ul>
    </section>
  );
}

function ProjectRow({ project }: { project: Project }): ReactElement {
  const { slug } = useSession();
  const rights = useRights();
  const memberships = useRows(ProjectMember, { project_id: project.id });
  return (
    <li className="relative flex h-header items-center gap-3 border-b px-4 text-second hover:bg-hover">
      <ProjectIcon project={project} />
      <Link
        to="/$slug/projects/$projectId/issues"
        params={{ slug, projectId: project.id }}
        className="truncate font-medium text-main after:absolute after:inset-0"
      >
        <bdi>{project.name}</bdi>
      </Link>
      <span className="shrink-0 text-third">{project.identifier}</span>
      <span className="min-w-0 flex-1 truncate">
        <bdi className="max-sm:hidden">{project.description}</bdi>
      </span>
      {project.network !== PUBLIC_PROJECT && <Chip className="shrink-0">Private</Chip>}
      {rights.projects.has(project.id) ? (
        <MemberAvatars userIds={memberships.map((row) => row.member_id)} />
      ) : (
        can.joinProject(rights, project) && (
          <JoinButton project={project} size="sm" className="relative" />
        )
      )}
    </li>
  );
}
