import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, isSameName } from '../../fields';
import { clashingField, invalidField, Refusal } from '../../refusal';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { IssueProperty } from '../issue-property/issue-property';
import { removeProperty } from '../issue-property/mutations';
import { Issue } from '../issue/issue';
import { startIssueSweep } from '../issue/issue-sweeps';
import { Project } from '../project/project';
import { demandFeature } from '../project/project-features';
import { inProject, inProjectOf } from '../project/project-policy';
import { IssueType, issueTypeFields } from './issue-type';
import { isSwitchingOff } from '../workspace-plan/workspace-plan';

export const issueTypePatch = z.strictObject(issueTypeFields).partial();
export const newIssueType = issueTypePatch.required({ name: true });

const BLANK_TYPE = {
  description: '',
  logo_props: null,
  is_active: true,
  is_default: false,
  level: 0,
};

/** Keeps names distinct, and exactly one active type the default. */
function settle(tx: Transaction, type: IssueType): void {
  const others = tx
    .list(IssueType, { where: { project_id: type.project_id } })
    .filter((other) => other.id !== type.id);
  if (others.some((other) => isSameName(other.name, type.name))) {
    throw clashingField('name', `This project already has a type named “${type.name}”.`);
  }
  if (type.is_default && !type.is_active) {
    throw invalidField('is_active', 'The default type must be active.');
  }
  if (type.is_default) {
    for (const other of others) tx.update(IssueType, other, { is_default: false });
  } else if (!others.some((other) => other.is_default)) {
    throw invalidField('is_default', 'Make another type the default instead.');
  }
}

/** Makes the default type, with the id `new_id`, and gives it to every issue. A repeat does nothing. */
export const enableIssueTypes = defineMutation({
  name: 'issue_type.enable',
  args: z.strictObject({ project_id: id, new_id: id }),
  policy: inProject(can.manageProject),
  needs: () => 'ISSUE_TYPES',
  run(tx, { project_id, new_id }) {
    const project = tx.read(Project, project_id);
    if (project.is_issue_type_enabled) return;
    tx.update(Project, project, { is_issue_type_enabled: true });
    tx.create(IssueType, { ...BLANK_TYPE, id: new_id, project_id, name: 'Task', is_default: true });
    startIssueSweep(tx, { kind: 'issue_type', project_id, subject_id: new_id });
  },
});

export const createIssueType = defineMutation({
  name: 'issue_type.create',
  args: newIssueType.extend({ id, project_id: id }),
  policy: inProject(can.manageProject),
  needs: () => 'ISSUE_TYPES',
  run(tx, args) {
    demandFeature(tx, args.project_id, 'is_issue_type_enabled');
    settle(tx, tx.create(IssueType, { ...BLANK_TYPE, ...args }));
  },
  undo: (_done, args): MutationCall[] => [callOf(deleteIssueType, { id: args.id })],
});

export const updateIssueType = defineMutation({
  name: 'issue_type.update',
  args: z.strictObject({ id, patch: issueTypePatch, expected: issueTypePatch.optional() }),
  policy: inProjectOf(IssueType, can.manageProject),
  needs: ({ patch }) => !isSwitchingOff(patch) && 'ISSUE_TYPES',
  run(tx, args) {
    const type = tx.read(IssueType, args.id);
    settle(tx, tx.update(IssueType, type, unlessChanged(type, args.patch, args.expected)));
  },
  undo(done, args): MutationCall[] {
    const { is_default: _isDefault, ...patch } = args.patch;
    const former = done.changes().find((change) => change.id !== args.id);
    return [
      ...(former ? [callOf(updateIssueType, { id: former.id, patch: { is_default: true } })] : []),
      ...(Object.keys(patch).length > 0 ? undoUpdate(IssueType)(done, { ...args, patch }) : []),
    ];
  },
});

/** Only a type that no issue has, and whose properties hold no value. */
export const deleteIssueType = defineMutation({
  name: 'issue_type.delete',
  args: z.strictObject({ id }),
  policy: inProjectOf(IssueType, can.manageProject),
  run(tx, args) {
    const { id: type_id, project_id, name, is_default } = tx.read(IssueType, args.id);
    if (is_default) {
      throw new Refusal('invalid', 'Make another type the default before deleting this one.');
    }
    if (tx.list(Issue, { where: { project_id, type_id }, limit: 1 }).length > 0) {
      const advice = 'Give them another type first, or make this one inactive.';
      throw new Refusal('conflict', `Some issues are of the type “${name}”. ${advice}`);
    }
    for (const property of tx.list(IssueProperty, { where: { project_id, issue_type: type_id } })) {
      removeProperty(tx, property, false);
    }
    tx.remove(IssueType, type_id);
  },
});
