import { can, Publication, publicationId } from '@slipway/shared-types';
import { Globe } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRights, useRow } from '../../data/use-rows';
import { Chip } from '../../ui/chip';
import { useCommands } from '../../ui/commands';
import { IconButton } from '../../ui/icon-button';
import { publishCommand, publishRequests, type PublishRequest } from './publish-requests';

/** Tells everyone who works on something that the public can see it. */
export function PublishedMark({ kind, id }: PublishRequest): ReactElement | null {
  if (!useRow(Publication, publicationId(kind, id))) return null;
  return (
    <Chip
      tone="accent"
      icon={<Globe />}
      className="shrink-0 max-sm:px-1.25 max-sm:[&>span]:sr-only"
      onClick={() => publishRequests.emit({ kind, id })}
    >
      Published
    </Chip>
  );
}

/** For the header of a project's issues. */
export function PublishBoard({ projectId: id }: { projectId: string }): ReactElement | null {
  const mayPublish = can.manageProject(useRights(), id);
  const isPublished = Boolean(useRow(Publication, publicationId('project', id)));
  const command = publishCommand('project', id);
  useCommands(mayPublish ? [command] : []);
  if (isPublished || !mayPublish) return <PublishedMark kind="project" id={id} />;
  return (
    <IconButton label={command.label} className="max-sm:hidden" onClick={command.run}>
      <Globe />
    </IconButton>
  );
}
