import {
  callOf,
  Project,
  updateIssues,
  type Issue,
  type IssueEdit,
  type Plan,
} from '@slipway/shared-types';
import { useParams } from '@tanstack/react-router';
import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRow } from '../../data/use-rows';
import { useCommands } from '../../ui/commands';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { countOf } from '../../ui/count-of';
import { Dialog } from '../../ui/dialog';
import { ChooseIssuesDialog } from '../issue-widgets/choose-issues-dialog';
import { useCanChange, type PlanKit, type PlanRequest } from './plan-kit';

export interface PlanFormProps<R extends Plan> {
  projectId: string;
  /** Without one, the form creates one. */
  plan?: R;
  onClose(): void;
}

interface PlanDialogsProps<R extends Plan> {
  kit: PlanKit<R>;
  Form: ComponentType<PlanFormProps<R>>;
  renderEnd?(plan: R, close: () => void): ReactElement;
  holds(issue: Issue, planId: string): boolean;
  joining(planId: string): Omit<IssueEdit, 'id'>;
  hintOf(issue: Issue): string | undefined;
}

/** Mount it once per workspace. It also offers a command for a new plan on every screen of a project. */
export function PlanDialogs<R extends Plan>(props: PlanDialogsProps<R>): ReactElement | null {
  const { kit, Form, renderEnd, holds, joining, hintOf } = props;
  const { kind, entity, icon, requests } = kit;
  const { perform } = usePerform();
  const [request, setRequest] = useState<PlanRequest>();
  useEffect(() => requests.listen(setRequest), [requests]);
  const close = (): void => setRequest(undefined);
  const plan = useRow(entity, request && 'planId' in request ? request.planId : undefined);
  const project = useRow(Project, plan?.project_id);
  const projectId = useParams({ strict: false, select: (params) => params.projectId });
  useCommands(
    useCanChange(kind, projectId) && projectId
      ? [{ label: `New ${kind}`, icon, run: () => setRequest({ kind: 'create', projectId }) }]
      : [],
  );

  if (request?.kind === 'create') {
    return (
      <Dialog open onOpenChange={close} title={`New ${kind}`}>
        <Form projectId={request.projectId} onClose={close} />
      </Dialog>
    );
  }
  if (!request || !plan || !project) return null;
  if (request.kind === 'delete') {
    return (
      <ConfirmDialog
        open
        onOpenChange={close}
        title={`Delete “${plan.name}”?`}
        consequence={`Its issues are kept, without this ${kind}. They are too many for this to be undone.`}
        confirmLabel={`Delete ${kind}`}
        onConfirm={() => {
          request.onConfirm();
          close();
        }}
      />
    );
  }
  if (request.kind === 'end') return renderEnd?.(plan, close) ?? null;
  if (request.kind === 'add-issues') {
    const add = (ids: string[]): boolean =>
      perform(callOf(updateIssues, { edits: ids.map((id) => ({ id, ...joining(plan.id) })) }), {
        label: `${countOf(ids.length, 'issue')} added to “${plan.name}”`,
        announce: true,
      });
    return (
      <ChooseIssuesDialog
        verb="Add"
        title={`Add issues to ${plan.name}`}
        project={project}
        isLeftOut={(issue) => holds(issue, plan.id)}
        hintOf={hintOf}
        onChoose={add}
        onClose={close}
      />
    );
  }
  return (
    <Dialog open onOpenChange={close} title={`Edit ${kind}`}>
      <Form projectId={project.id} plan={plan} onClose={close} />
    </Dialog>
  );
}
