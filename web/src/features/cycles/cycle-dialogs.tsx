import { callOf, Cycle, Project, updateIssues } from '@slipway/shared-types';
import { useParams } from '@tanstack/react-router';
import { RefreshCw } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRow } from '../../data/use-rows';
import { useCommands } from '../../ui/commands';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { countOf } from '../../ui/count-of';
import { Dialog } from '../../ui/dialog';
import { AddIssuesDialog } from '../planning/add-issues-dialog';
import { CycleForm } from './cycle-form';
import { cycleRequests, type CycleRequest } from './cycle-requests';
import { EndCycleDialog } from './end-cycle-dialog';
import { useCanPlan } from './use-cycle-facts';

function AddCycleIssues({
  cycle,
  onClose,
}: {
  cycle: Cycle;
  onClose(): void;
}): ReactElement | null {
  const { replica } = useSession().client;
  const { perform } = usePerform();
  const project = useRow(Project, cycle.project_id);
  if (!project) return null;
  function add(ids: string[]): boolean {
    const edits = ids.map((id) => ({ id, patch: { cycle_id: cycle.id } }));
    const label = `${countOf(ids.length, 'issue')} added to “${cycle.name}”`;
    return perform(callOf(updateIssues, { edits }), { label, announce: true });
  }
  return (
    <AddIssuesDialog
      title={`Add issues to ${cycle.name}`}
      project={project}
      isIn={(issue) => issue.cycle_id === cycle.id}
      hintOf={({ cycle_id }) => (cycle_id ? replica.get(Cycle, cycle_id)?.name : undefined)}
      onAdd={add}
      onClose={onClose}
    />
  );
}

/** Mount it once per workspace. It also offers "New cycle" on every screen of a project. */
export function CycleDialogHost(): ReactElement | null {
  const [request, setRequest] = useState<CycleRequest>();
  useEffect(() => cycleRequests.listen(setRequest), []);
  const close = (): void => setRequest(undefined);
  const cycle = useRow(Cycle, request && 'cycleId' in request ? request.cycleId : undefined);
  const projectId = useParams({ strict: false, select: (params) => params.projectId });
  useCommands(
    useCanPlan(projectId) && projectId
      ? [
          {
            label: 'New cycle',
            icon: RefreshCw,
            run: () => setRequest({ kind: 'create', projectId }),
          },
        ]
      : [],
  );

  if (request?.kind === 'create') {
    return (
      <Dialog open onOpenChange={close} title="New cycle">
        <CycleForm projectId={request.projectId} onClose={close} />
      </Dialog>
    );
  }
  if (!request || !cycle) return null;
  if (request.kind === 'delete') {
    return (
      <ConfirmDialog
        open
        onOpenChange={close}
        title={`Delete “${cycle.name}”?`}
        consequence="Its issues are kept, without a cycle. They are too many for this to be undone."
        confirmLabel="Delete cycle"
        onConfirm={() => {
          request.onConfirm();
          close();
        }}
      />
    );
  }
  if (request.kind === 'end') return <EndCycleDialog cycle={cycle} onClose={close} />;
  if (request.kind === 'add-issues') return <AddCycleIssues cycle={cycle} onClose={close} />;
  return (
    <Dialog open onOpenChange={close} title="Edit cycle">
      <CycleForm projectId={cycle.project_id} cycle={cycle} onClose={close} />
    </Dialog>
  );
}
