import { z } from 'zod';
import { can } from '../../access/permissions';
import { documentName } from '../../document-names';
import { html, id } from '../../fields';
import { invalidField } from '../../refusal';
import type { Layer } from '../../sync/layer';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import { inProject, inProjectOf, inProjectsOf } from '../project/project-policy';
import { BLANK_ISSUE, Issue } from './issue';
import {
  applyEdit,
  applyEdits,
  editBack,
  issueEdit,
  issueEdits,
  issuePatch,
  undoEdits,
} from './issue-edit';
import { checkIssue, demandState, enteringState } from './issue-references';
import { undoArrival } from './life-cycle';
import { rankAtEnd, rankBeside } from './ranking';

export const newIssue = issuePatch.required({ name: true }).extend({
  description_html: html.optional(),
  is_draft: z.literal(false, 'cannot be set here; drafts have routes of their own').optional(),
});

function undoEdit(done: Layer, args: { id: string }): MutationCall[] {
  const { before, after } = done.changeOf(Issue, args.id) ?? {};
  return before && after ? [callOf(updateIssue, editBack(before, after))] : [];
}

export const createIssue = defineMutation({
  name: 'issue.create',
  args: newIssue.extend({ id, project_id: id, placement: z.enum(['first', 'last']).optional() }),
  policy: inProject(can.editProjectWork),
  run(tx, { description_html = '', placement = 'last', ...fields }) {
    const { project_id, assignee_ids = [] } = fields;
    const issue = tx.create(Issue, {
      ...BLANK_ISSUE,
      ...fields,
      subscriber_ids: [...new Set([tx.context.actor_id, ...assignee_ids])],
      sort_order: fields.sort_order ?? rankAtEnd(tx, project_id, placement),
      ...enteringState(tx, demandState(tx, project_id, fields.state_id), null),
    });
    checkIssue(tx, issue);
    tx.seeds.push({ name: documentName(Issue, issue.id), project_id, html: description_html });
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

export const updateIssues = defineMutation({
  name: 'issue.bulk_update',
  args: z.strictObject({ edits: issueEdits }),
  policy: (tx, { edits }) =>
    inProjectsOf(Issue, can.editProjectWork)(tx, { ids: edits.map((edit) => edit.id) }),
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
