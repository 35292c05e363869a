import { can, type Project } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../../data/session-context';
import { useRights } from '../../../data/use-rows';
import { MemberAvatars } from '../../members/member-avatar';
import { JoinButton } from '../join-button';
import type { ProjectGroup } from './project-groups';
import type { ItemProps } from './use-project-listing';

export function ProjectLink({
  project,
  className,
}: {
  project: Project;
  className?: string;
}): ReactElement {
  const { slug } = useSession();
  return (
    <Link
      to="/$slug/projects/$projectId/issues"
      params={{ slug, projectId: project.id }}
      draggable={false}
      className={clsx('truncate font-medium', className)}
    >
      <bdi>{project.name}</bdi>
    </Link>
  );
}

export function MembersOrJoin({ listing, project }: Omit<ItemProps, 'group'>): ReactNode {
  const rights = useRights();
  const userIds = listing.members.get(project.id);
  if (userIds) return <MemberAvatars userIds={userIds} />;
  return (
    can.joinProject(rights, project) && (
      <JoinButton project={project} size="sm" className="relative" />
    )
  );
}

export function GroupTitle({
  group,
  className,
}: {
  group: ProjectGroup;
  className: string;
}): ReactElement {
  return (
    <h2 className={clsx('flex shrink-0 items-center gap-2 font-semibold', className)}>
      {group.icon}
      <bdi className="truncate">{group.label}</bdi>
      <span className="font-normal text-second">{group.projects.length}</span>
    </h2>
  );
}
