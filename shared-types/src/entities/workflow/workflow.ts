import { z } from 'zod';
import { audience } from '../../access/audiences';
import { can } from '../../access/permissions';
import type { Rights } from '../../access/roles';
import { id } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import type { RowSource } from '../../sync/row-source';
import { State } from '../state/state';
import { planHas } from '../workspace-plan/workspace-plan';

export const mover = z.enum(['members', 'admins', 'nobody']);
export type Mover = z.infer<typeof mover>;

export const transitionSchema = z.strictObject({
  from_state_id: id,
  to_state_id: id,
  allowed: mover,
});
export type Transition = z.infer<typeof transitionSchema>;

export const workflowSchema = rowSchema({
  project_id: id,
  is_enabled: z.boolean(),
  transitions: z.array(transitionSchema).describe('A move that is not listed is open to members'),
});

/** Who may move an issue from one state to another. It has its project's id. */
export type Workflow = z.infer<typeof workflowSchema>;

export const Workflow = defineEntity<Workflow>({
  name: 'workflow',
  noun: 'Workflow',
  schema: workflowSchema,
  set: inReferenceSet,
  audiences: (workflow) => [audience.project(workflow.project_id)],
});

export function moverOf(workflow: Workflow | undefined, from: string, to: string): Mover {
  const isThis = (one: Transition): boolean => one.from_state_id === from && one.to_state_id === to;
  return workflow?.transitions.find(isThis)?.allowed ?? 'members';
}

/** Why this user cannot move an issue to a state, if they cannot. */
export function moveProblem(
  rows: RowSource,
  rights: Rights,
  issue: { project_id: string; state_id: string; is_draft: boolean },
  toStateId: string,
): string | undefined {
  if (issue.is_draft || issue.state_id === toStateId) return undefined;
  const workflow = rows.get(Workflow, issue.project_id);
  const holds = workflow?.is_enabled && planHas(rows, workflow.workspace_id, 'WORKFLOWS');
  const allowed = holds ? moverOf(workflow, issue.state_id, toStateId) : 'members';
  if (allowed === 'members') return undefined;
  if (allowed === 'admins' && can.manageProject(rights, issue.project_id)) return undefined;
  const [from, to] = [issue.state_id, toStateId].map((stateId) => rows.get(State, stateId)?.name);
  const who = allowed === 'admins' ? 'only admins' : 'nobody';
  return `This project’s workflow lets ${who} move an issue from “${from}” to “${to}”.`;
}
