import { Project } from '@slipway/shared-types';
import { FilePen } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRights, useRows } from '../../../data/use-rows';
import { Button } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';
import { canWorkIn } from '../../projects/use-can-work';
import { openCreateIssue } from '../create-issue';

export function NoDrafts({ projectIds }: { projectIds: readonly string[] }): ReactElement {
  const rights = useRights();
  const canWrite = useRows(Project).some(
    (project) => projectIds.includes(project.id) && canWorkIn(rights, project),
  );
  return (
    <EmptyState
      icon={<FilePen />}
      title="No drafts"
      text="An issue that you save as a draft waits here, where only you can see it."
      action={
        canWrite && (
          <Button shortcut="C" onClick={openCreateIssue}>
            Start an issue
          </Button>
        )
      }
    />
  );
}
