import { Project } from '@slipway/shared-types';
import { useParams } from '@tanstack/react-router';
import { SquarePen } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRights, useRows } from '../../data/use-rows';
import { useCommands } from '../../ui/commands';
import { deferred } from '../../ui/deferred';
import { Dialog } from '../../ui/dialog';
import { dismissToast, toast } from '../../ui/toast';
import { canWorkIn } from '../projects/use-can-work';
import { dialogRequested, openCreateIssue, openDraft } from './create/draft-requests';
import type { DialogRequest } from './create/draft-requests';
import { openingFor, type Opening } from './create/opening';
import { unsavedForms } from './create/unsaved-forms';
import { DRAFT_TOAST } from './create/use-form-store';

const NewIssue = deferred(async () => (await import('./create/new-issue')).NewIssue);

export { openCreateIssue, openDraft };

/** Mount it once per workspace. */
export function CreateIssueHost(): ReactElement | null {
  const session = useSession();
  const rights = useRights();
  const projectInAddress = useParams({ strict: false }).projectId;
  const projects = useRows(Project)
    .filter((project) => canWorkIn(rights, project))
    .sort((a, b) => a.name.localeCompare(b.name));
  const [first] = projects;
  const [opening, setOpening] = useState<Opening>();
  const close = (): void => setOpening(undefined);

  const open = useEffectEvent((request: DialogRequest) => {
    const projectIds = projects.map(({ id }) => id);
    const next = openingFor(request, { session, projectIds, projectInAddress });
    if (!next) return void toast({ kind: 'info', message: 'That draft no longer exists' });
    dismissToast(DRAFT_TOAST);
    setOpening(next);
  });
  useEffect(() => dialogRequested.listen((request) => open(request)), []);
  useCommands(
    first ? [{ label: 'New issue', icon: SquarePen, shortcuts: ['C'], run: openCreateIssue }] : [],
  );

  useEffect(() => {
    const [left] = unsavedForms(session);
    if (left) {
      toast({
        kind: 'info',
        key: DRAFT_TOAST,
        sticky: true,
        message: 'You have an unfinished issue',
        detail: left.name,
        action: { label: 'Open', run: () => openDraft(left.id) },
      });
    }
    return () => dismissToast(DRAFT_TOAST);
  }, [session]);

  if (!opening) return null;
  if (!first) {
    return (
      <Dialog open onOpenChange={close} title="New issue">
        <p className="text-second">Issues belong to a project. Create or join one first.</p>
      </Dialog>
    );
  }
  return (
    <NewIssue
      key={opening.content.id}
      opening={opening}
      projects={projects}
      fallback={first}
      onClose={close}
    />
  );
}
