import { z } from 'zod';
import { can } from '../../access/permissions';
import { ADMIN } from '../../access/roles';
import { id } from '../../fields';
import { clashingField, invalidField } from '../../refusal';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { defineMutation } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Member } from '../member/member';
import { addMembership } from '../project-member/mutations';
import { ProjectMember } from '../project-member/project-member';
import { createDefaultStates } from '../state/default-states';
import { queueSweep } from '../sweep/sweep';
import { Project, projectFields, PUBLIC_PROJECT } from './project';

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
    tx.create(Project, {
      description: '',
      network: PUBLIC_PROJECT,
      timezone: 'UTC',
      project_lead: null,
      cycle_view: true,
      module_view: true,
      issue_views_view: true,
      page_view: true,
      inbox_view: false,
      is_time_tracking_enabled: false,
      ...args,
    });
    addMembership(tx, args.id, tx.context.actor_id, ADMIN);
    createDefaultStates(tx, args.id);
  },
});

export const updateProject = defineMutation({
  name: 'project.update',
  args: z.strictObject({ id, patch: projectPatch, expected: projectPatch.optional() }),
  policy: managesProject,
  run(tx, args) {
    const project = tx.read(Project, args.id);
    const patch = unlessChanged(project, args.patch, args.expected);
    checkFields(tx, project.id, patch);
    tx.update(Project, project, patch);
  },
  undo: undoUpdate(Project),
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
