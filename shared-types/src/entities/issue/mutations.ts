import { z } from 'zod';
import { can } from '../../access/permissions';
import { documentName } from '../../document-names';
import { html, id, idList } from '../../fields';
import { invalidField } from '../../refusal';
import {
  changedSince,
  demandExpected,
  pickFields,
  reversal,
  unlessChanged,
} from '../../sync/expected-values';
import type { Layer } from '../../sync/layer';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { inProject, inProjectOf } from '../project/project-policy';
import { moveToTrash, takeFromTrash, Trash } from '../trash/trash';
import { Issue, issueFields } from './issue';
import {
  checkIssue,
  demandState,
  enteringState,
  findState,
  knownAssignees,
  knownLabels,
} from './issue-references';
import { rankAtEnd, rankBeside } from './ranking';

const LIST_FIELDS = ['label_ids', 'assignee_ids'] as const;
const SCALAR_FIELDS = Object.keys(issueFields).filter((field) => !field.endsWith('_ids'));

export const issuePatch = z.strictObject(issueFields).partial();
export const newIssue = issuePatch
  .required({ name: true })
  .extend({ description_html: html.optional() });

const listEdit = z.strictObject({ label_ids: idList, assignee_ids: idList }).partial();

/** `add` and `remove` carry intent, so two people's changes to one list both survive. */
const issueEdit = z.strictObject({
  id,
  patch: issuePatch.optional(),
  add: listEdit.optional(),
  remove: listEdit.optional(),
  expected: issuePatch.optional(),
});
export type IssueEdit = z.infer<typeof issueEdit>;

function applyEdit(tx: Transaction, issue: Issue, edit: IssueEdit): void {
  const patch: Partial<Issue> = unlessChanged(issue, edit.patch ?? {}, edit.expected);
  for (const field of LIST_FIELDS) {
    const ids = new Set([...(patch[field] ?? issue[field]), ...(edit.add?.[field] ?? [])]);
    for (const unwanted of edit.remove?.[field] ?? []) ids.delete(unwanted);
    patch[field] = [...ids];
  }
  if (patch.state_id) {
    const state = demandState(tx, issue.project_id, patch.state_id);
    Object.assign(patch, enteringState(tx, state, issue.completed_at));
  }
  checkIssue(tx, tx.update(Issue, issue, patch), issue);
}

function undoEdit(done: Layer, args: { id: string }): MutationCall[] {
  const { before, after } = done.changeOf(Issue, args.id) ?? {};
  if (!before || !after) return [];
  const onlyIn = (one: Issue, other: Issue): z.infer<typeof listEdit> =>
    Object.fromEntries(
      LIST_FIELDS.map((field) => [
        field,
        one[field].filter((item) => !other[field].includes(item)),
      ]),
    );
  const lists = { add: onlyIn(before, after), remove: onlyIn(after, before) };
  return [
    callOf(updateIssue, { id: args.id, ...reversal(before, after, SCALAR_FIELDS), ...lists }),
  ];
}

function undoArrival(done: Layer, args: { id: string }): MutationCall[] {
  const issue = done.changeOf(Issue, args.id)?.after;
  if (!issue) return [];
  const { sort_order: _rank, ...expected } = pickFields(issue, Object.keys(issueFields));
  return [callOf(deleteIssue, { id: args.id, expected })];
}

export const createIssue = defineMutation({
  name: 'issue.create',
  args: newIssue.extend({ id, project_id: id, placement: z.enum(['first', 'last']).optional() }),
  policy: inProject(can.editProjectWork),
  run(tx, { description_html = '', placement = 'last', ...fields }) {
    const { project_id } = fields;
    const issue = tx.create(Issue, {
      sequence_id: 0,
      priority: 'none',
      assignee_ids: [],
      label_ids: [],
      start_date: null,
      target_date: null,
      ...fields,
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
  run: (tx, args) => applyEdit(tx, tx.read(Issue, args.id), args),
  undo: undoEdit,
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
      return applyEdit(tx, issue, { ...args, patch: { ...args.patch, sort_order } });
    }
    if (!args.patch && !args.add && !args.remove) {
      const field = args.after_id ? 'after_id' : 'before_id';
      throw invalidField(field, 'Name another issue of this project to place this one beside.');
    }
    applyEdit(tx, issue, args);
  },
  undo: undoEdit,
});

/** With `expected`, as an undo sends it, an issue that someone else has worked on is left alone. */
export const deleteIssue = defineMutation({
  name: 'issue.delete',
  args: z.strictObject({ id, expected: issuePatch.optional() }),
  policy: inProjectOf(Issue, can.editProjectWork),
  run(tx, args) {
    const issue = tx.read(Issue, args.id);
    demandExpected(issue, args.expected);
    if (args.expected && issue.updated_by !== tx.context.actor_id) throw changedSince();
    moveToTrash(tx, Issue, issue);
  },
  undo: (_done, args): MutationCall[] => [callOf(restoreIssue, { id: args.id })],
});

export const restoreIssue = defineMutation({
  name: 'issue.restore',
  args: z.strictObject({ id }),
  policy: inProjectOf(Trash, can.editProjectWork),
  run(tx, args) {
    const issue = takeFromTrash(tx, Issue, args.id);
    const { project_id } = issue;
    const state = findState(tx, project_id, issue.state_id) ?? demandState(tx, project_id);
    tx.touch(Issue, {
      ...issue,
      ...enteringState(tx, state, issue.completed_at),
      label_ids: knownLabels(tx, project_id, issue.label_ids),
      assignee_ids: knownAssignees(tx, project_id, issue.assignee_ids),
    });
  },
  undo: undoArrival,
});
