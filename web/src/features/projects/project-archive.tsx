import { archiveProject, callOf, can, type Project } from '@slipway/shared-types';
import type { ReactElement, ReactNode } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRights } from '../../data/use-rows';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';

export function ArchiveButton({ project, size }: { project: Project; size?: 'sm' }): ReactElement {
  const { perform } = usePerform();
  const archived = project.archived_at === null;
  const label = `${project.name} ${archived ? 'archived' : 'restored'}`;
  const call = callOf(archiveProject, { id: project.id, archived });
  return (
    <Button size={size} onClick={() => perform(call, { label, announce: true })}>
      {archived ? 'Archive project' : 'Restore project'}
    </Button>
  );
}

export function ArchivedNotice({ project }: { project: Project }): ReactNode {
  const canManage = can.manageProject(useRights(), project.id);
  if (!project.archived_at) return null;
  return (
    <Banner
      kind="warning"
      className="m-2 mb-0"
      action={canManage && <ArchiveButton project={project} size="sm" />}
    >
      This project is archived. Its issues and plans are read-only.
    </Banner>
  );
}
