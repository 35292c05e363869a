import { z } from 'zod';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import { invalidField } from '../../refusal';
import type { Layer } from '../../sync/layer';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import { demandRequired } from '../issue-property/issue-values';
import { inProject, inProjectOf, inProjectsOf } from '../project/project-policy';
import { addSubIssues, todayOf } from '../template/from-template';
import { Template } from '../template/template';
import { addIssue, issueContent, issuePlace } from './add-issue';
import { Issue } from './issue';
import {
  applyEdit,
  applyEdits,
  editBack,
  issueEdit,
  issueEdits,
  type IssueEdit,
  undoEdits,
} from './issue-edit';
import { undoArrival } from './life-cycle';
import { rankBeside } from './ranking';

export const newIssue = issueContent.extend({
  template_id: id.nullable().optional().describe('A template whose sub-issues it gets'),
  is_draft: z.literal(false, 'cannot be set here; drafts have routes of their own').optional(),
});

function undoEdit(done: Layer, args: { id: string }): MutationCall[] {
  const { before, after } = done.changeOf(Issue, args.id) ?? {};
  return before && after ? [callOf(updateIssue, editBack(before, after))] : [];
}

export const createIssue = defineMutation({
  name: 'issue.create',
  args: newIssue.extend(issuePlace),
  policy: inProject(can.editProjectWork),
  run(tx, { template_id, ...fields }) {
    const issue = addIssue(tx, fields);
    demandRequired(tx, issue);
    // A template that has gone meanwhile is no reason to lose what was written.
    const template = template_id ? tx.get(Template, template_id) : undefined;
    if (template?.project_id !== issue.project_id) return;
    addSubIssues(tx, template, issue, todayOf(tx, issue.project_id));
  },
  undo: undoArrival,
});

export const updateIssue = defineMutation({
  name: 'issue.update',
  args: issueEdit,
  policy: inProjectOf(Issue, can.editProjectWork),
  run: (tx, args) => applyEdit(tx, Issue, tx.read(Issue, args.id), args),
  undo: undoEdit,
});

const GATHERING = new Set(['cycle_id', 'module_ids', 'parent_id']);

/** Filling a cycle, a module or a parent is part of every plan, and so is undoing. */
function isBulkEdit({ patch, add, remove, expected }: IssueEdit): boolean {
  const fields = Object.keys({ ...patch, ...add, ...remove });
  return !expected && fields.some((field) => !GATHERING.has(field));
}

export const updateIssues = defineMutation({
  name: 'issue.bulk_update',
  args: z.strictObject({ edits: issueEdits }),
  policy: (tx, { edits }) =>
    inProjectsOf(Issue, can.editProjectWork)(tx, { ids: edits.map((edit) => edit.id) }),
  needs: ({ edits }) => edits.filter(isBulkEdit).length > 1 && 'BULK_OPS',
  run: (tx, { edits }) => applyEdits(tx, Issue, edits),
  undo: undoEdits,
});

/** A drag: a place beside another issue, and the edit that a change of column stands for. */
export const moveIssue = defineMutation({
  name: 'issue.move',
  args: issueEdit.extend({ after_id: id.optional(), before_id: id.optional() }),
  policy: inProjectOf(Issue, can.editProjectWork),
  run(tx, args) {
    const issue = tx.read(Issue, args.id);
    // With both neighbours named, the move survives one of them being deleted meanwhile.
    const [previous, next] = [args.after_id, args.before_id].map((neighbourId) => {
      const neighbour = neighbourId ? tx.get(Issue, neighbourId) : undefined;
      const isUsable = neighbour?.project_id === issue.project_id && neighbour.id !== issue.id;
      return isUsable ? neighbour : undefined;
    });
    const anchor = previous ?? next;
    if (anchor) {
      const sort_order = rankBeside(tx, issue.id, anchor, previous ? 'after' : 'before');
      return applyEdit(tx, Issue, issue, { ...args, patch: { ...args.patch, sort_order } });
    }
    if (!args.patch && !args.add && !args.remove) {
      const field = args.after_id ? 'after_id' : 'before_id';
      throw invalidField(field, 'Name another issue of this project to place this one beside.');
    }
    applyEdit(tx, Issue, issue, args);
  },
  undo: undoEdit,
});
