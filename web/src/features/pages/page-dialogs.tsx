import { can, Project } from '@slipway/shared-types';
import { useParams } from '@tanstack/react-router';
import { FilePlus2 } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { useRow } from '../../data/use-rows';
import { useCommands } from '../../ui/commands';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { useWorkRights } from '../members/use-work-rights';
import { ImportDialog, LazyPart } from './lazy-parts';
import { MoveDialog } from './move-dialog';
import { pageRequests, type PageRequest } from './page-requests';
import { pageTitle } from './page-title';
import { usePageActions } from './use-page-actions';

/** A new page goes into the open project if it can, and otherwise into the wiki. */
function useCreateCommands(): void {
  const rights = useWorkRights();
  const actions = usePageActions();
  const project = useRow(Project, useParams({ strict: false, select: (all) => all.projectId }));
  const homes = [...(project?.page_view ? [project.id] : []), null];
  useCommands(
    homes
      .filter((projectId) => can.createPage(rights, projectId))
      .map((projectId) => ({
        label: `Create page in ${projectId ? project?.name : 'the wiki'}`,
        icon: FilePlus2,
        run: () => actions.create(projectId),
      })),
  );
}

/** Shows the pages' dialogs, and offers a new page on every screen. */
export function PageDialogHost(): ReactElement | null {
  const [request, setRequest] = useState<PageRequest>();
  const close = useCallback(() => setRequest(undefined), []);
  useEffect(() => pageRequests.listen(setRequest), []);
  useCreateCommands();

  if (!request) return null;
  if (request.kind === 'move') return <MoveDialog page={request.page} onClose={close} />;
  if (request.kind === 'import') {
    return (
      <LazyPart name="The import" onFault={close}>
        <ImportDialog request={request} onClose={close} />
      </LazyPart>
    );
  }
  return (
    <ConfirmDialog
      open
      onOpenChange={close}
      title={`Make “${pageTitle(request.page)}” private?`}
      consequence="You will no longer see it. Only its owner can open it or make it public again."
      confirmLabel="Make private"
      onConfirm={request.hide}
    />
  );
}
