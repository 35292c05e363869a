import { z } from 'zod';
import { can } from '../../access/permissions';
import { ADMIN } from '../../access/roles';
import { id } from '../../fields';
import { clashingField, invalidField } from '../../refusal';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Member } from '../member/member';
import { addMembership } from '../project-member/mutations';
import { ProjectMember } from '../project-member/project-member';
import { defaultProjectStateId, demandProjectStates } from '../project-state/lifecycle';
import { ProjectState } from '../project-state/project-state';
import { createDefaultStates } from '../state/default-states';
import { isClosedGroup, State } from '../state/state';
import { queueSweep } from '../sweep/sweep';
import { Project, projectFields, PUBLIC_PROJECT } from './project';
import { orderAfterAllProjects } from './project-order';

export const projectPatch = z.strictObject(projectFields).partial();
export const newProject = projectPatch.required({ name: true, identifier: true });

function checkFields(tx: Transaction, projectId: string, fields: Partial<Project>): void {
  const { identifier, project_lead } = fields;
  const projects = tx.list(Project, { where: {} });
  if (projects.some((other) => other.identifier === identifier && other.id !== projectId)) {
    throw clashingField('identifier', `Another project has the identifier ${identifier}.`);
  }
  if (project_lead && !tx.get(Member, project_lead)?.is_active) {
    throw invalidField('project_lead', 'The lead must be a member of the workspace.');
  }
  if (!fields.default_state) return;
  const state = tx.get(State, fields.default_state);
  if (state?.project_id !== projectId || !isClosedGroup(state.group)) {
    throw invalidField('default_state', 'That is no completed or cancelled state of this project.');
  }
}

function checkPlan(tx: Transaction, before: Pick<Project, 'state_id'>, project: Project): void {
  const { state_id, start_date, end_date } = project;
  if (start_date && end_date && end_date < start_date) {
    throw invalidField('end_date', 'The end date cannot be before the start date.');
  }
  if (state_id === before.state_id) return;
  demandProjectStates(tx);
  if (!state_id || !tx.get(ProjectState, state_id)) {
    throw invalidField('state_id', 'The state must be one of this workspace’s project states.');
  }
}

function managesProject(tx: Transaction, args: { id: string }): void {
  can.manageProject.demand(tx.rights, tx.read(Project, args.id).id);
}

export const createProject = defineMutation({
  name: 'project.create',
  args: newProject.extend({ id }),
  policy: (tx) => can.createProject.demand(tx.rights),
  run(tx, args) {
    checkFields(tx, args.id, args);
    const state_id = defaultProjectStateId(tx);
    const project = tx.create(Project, {
      description: '',
      network: PUBLIC_PROJECT,
      timezone: 'UTC',
      project_lead: null,
      logo_props: null,
      cover_image: null,
      priority: 'none',
      start_date: null,
      end_date: null,
      sort_order: orderAfterAllProjects(tx),
      cycle_view: true,
      module_view: true,
      issue_views_view: true,
      page_view: true,
      inbox_view: false,
      is_time_tracking_enabled: false,
      is_issue_type_enabled: false,
      archive_in: 0,
      close_in: 0,
      default_state: null,
      ...args,
      archived_at: null,
      state_id: args.state_id ?? state_id,
    });
    checkPlan(tx, { state_id }, project);
    addMembership(tx, args.id, tx.context.actor_id, ADMIN);
    createDefaultStates(tx, args.id);
  },
});

export const updateProject = defineMutation({
  name: 'project.update',
  args: z.strictObject({ id, patch: projectPatch, expected: projectPatch.optional() }),
  policy: managesProject,
  needs: ({ patch }) =>
    (patch.is_time_tracking_enabled && 'ISSUE_WORKLOG') ||
    (Boolean(patch.state_id) && 'PROJECT_GROUPING'),
  run(tx, args) {
    const project = tx.read(Project, args.id);
    const patch = unlessChanged(project, args.patch, args.expected);
    checkFields(tx, project.id, patch);
    checkPlan(tx, project, tx.update(Project, project, patch));
  },
  undo: undoUpdate(Project),
});

/** It leaves the lists that span projects. Its members can still open and edit it. */
export const archiveProject = defineMutation({
  name: 'project.archive',
  args: z.strictObject({ id, archived: z.boolean() }),
  policy: managesProject,
  run(tx, args) {
    const project = tx.read(Project, args.id);
    const archived_at = args.archived ? (project.archived_at ?? tx.context.now) : null;
    tx.update(Project, project, { archived_at });
  },
  undo: (done, args): MutationCall[] =>
    done.changes().length > 0
      ? [callOf(archiveProject, { ...args, archived: !args.archived })]
      : [],
});

/** With its members gone nobody can read the project's rows; a job then removes them. */
export const deleteProject = defineMutation({
  name: 'project.delete',
  args: z.strictObject({ id }),
  policy: managesProject,
  run(tx, args) {
    tx.remove(Project, args.id);
    for (const membership of tx.list(ProjectMember, { where: { project_id: args.id } })) {
      tx.remove(ProjectMember, membership.id);
    }
    queueSweep(tx, { kind: 'project', project_id: args.id, subject_id: args.id });
  },
});
