import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, someIds } from '../../fields';
import { invalidField } from '../../refusal';
import { pickFields, unlessChanged } from '../../sync/expected-values';
import type { Layer } from '../../sync/layer';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import { propertiesOf } from '../issue-property/issue-property';
import { fittingTyping, settleTyping } from '../issue-property/issue-values';
import { BLANK_ISSUE, Issue, issueFields } from '../issue/issue';
import {
  applyEdit,
  applyEdits,
  issueEdits,
  issuePatch,
  issueReversal,
  undoEdits,
} from '../issue/issue-edit';
import type { IssueEdit } from '../issue/issue-edit';
import { checkIssue, demandState, enteringState } from '../issue/issue-references';
import { withLiveReferences } from '../issue/issue-references';
import { deleteIssues, undoArrival } from '../issue/life-cycle';
import { createIssue, updateIssues } from '../issue/mutations';
import { RANK_STEP } from '../issue/ranking';
import { parentProblem } from '../issue/sub-issues';
import { translatedTo } from '../issue/transfer';
import { inProject, inProjectOf, inProjectsOf } from '../project/project-policy';
import { Draft, draftTemplate, draftText } from './draft';

export const newDraft = issuePatch.extend({ ...draftText, ...draftTemplate }).partial();
export const draftPatch = newDraft.extend({ project_id: id.optional() });

const WRITTEN_FIELDS = Object.keys(draftPatch.shape);

function undoRemoval(done: Layer, draftId: string): MutationCall[] {
  const draft = done.changeOf(Draft, draftId)?.before;
  return draft
    ? [{ name: 'draft.create', args: pickFields(draft, ['id', ...WRITTEN_FIELDS]) }]
    : [];
}

export const createDraft = defineMutation({
  name: 'draft.create',
  args: newDraft.extend({ id, project_id: id }),
  policy: inProject(can.editProjectWork),
  run(tx, args) {
    const draft = tx.create(Draft, {
      ...BLANK_ISSUE,
      name: '',
      description_html: '',
      sort_order: RANK_STEP,
      ...args,
      is_draft: true,
      ...settleTyping(tx, { ...BLANK_ISSUE, ...args }),
      ...enteringState(tx, demandState(tx, args.project_id, args.state_id), null),
    });
    checkIssue(tx, draft);
  },
  undo: (_done, args): MutationCall[] => [callOf(deleteDrafts, { ids: [args.id] })],
});

export const updateDraft = defineMutation({
  name: 'draft.update',
  args: z.strictObject({ id, patch: draftPatch, expected: draftPatch.optional() }),
  policy(tx, args) {
    const project_id = args.patch.project_id ?? tx.read(Draft, args.id).project_id;
    inProject(can.editProjectWork)(tx, { project_id });
  },
  run(tx, args) {
    let draft = tx.read(Draft, args.id);
    const { property_values, ...plain } = args.patch;
    const { project_id, ...patch } = unlessChanged(draft, plain, args.expected);
    if (project_id && project_id !== draft.project_id) {
      draft = tx.update(Draft, draft, { ...translatedTo(tx, project_id, draft), parent_id: null });
    }
    const expected = args.expected && { property_values: args.expected.property_values };
    applyEdit(tx, Draft, draft, { id: draft.id, patch: { ...patch, property_values }, expected });
  },
  undo(done, args): MutationCall[] {
    const { before, after } = done.changeOf(Draft, args.id) ?? {};
    if (!before || !after) return [];
    return [callOf(updateDraft, { id: args.id, ...issueReversal(before, after, WRITTEN_FIELDS) })];
  },
});

export const updateDrafts = defineMutation({
  name: 'draft.bulk_update',
  args: z.strictObject({ edits: issueEdits }),
  policy: (tx, { edits }) =>
    inProjectsOf(Draft, can.editProjectWork)(tx, { ids: edits.map((edit) => edit.id) }),
  run: (tx, { edits }) => applyEdits(tx, Draft, edits),
  undo: undoEdits,
});

export const deleteDrafts = defineMutation({
  name: 'draft.bulk_delete',
  args: z.strictObject({ ids: someIds }),
  policy: inProjectsOf(Draft, can.readProject),
  run(tx, { ids }) {
    for (const draftId of ids) tx.remove(Draft, draftId);
  },
  undo: (done, { ids }) => ids.flatMap((draftId) => undoRemoval(done, draftId)),
});

/** Turns a draft into an issue with the id `new_id`. */
export const publishDraft = defineMutation({
  name: 'draft.publish',
  args: z.strictObject({ id, new_id: id }),
  policy: inProjectOf(Draft, can.editProjectWork),
  run(tx, args) {
    const draft = withLiveReferences(tx, tx.read(Draft, args.id));
    if (!draft.name) throw invalidField('name', 'Give the draft a title first.');
    const { project_id, name, description_html, template_id } = draft;
    // Or a value that was cleared would get its default again.
    const blanks = propertiesOf(tx, project_id, draft.type_id).map((property) => [property.id, []]);
    const property_values = { ...Object.fromEntries(blanks), ...draft.property_values };
    tx.remove(Draft, draft.id);
    createIssue.run(tx, {
      ...pickFields(draft, Object.keys(issueFields)),
      ...(parentProblem(tx, draft) && { parent_id: null }),
      ...fittingTyping(tx, { ...draft, property_values }),
      template_id,
      id: args.new_id,
      project_id,
      name,
      description_html,
      sort_order: undefined,
      placement: 'first',
    });
  },
  undo: (done, args) => [...undoArrival(done, { id: args.new_id }), ...undoRemoval(done, args.id)],
});

export function entityOf(row: Pick<Issue, 'is_draft'>): typeof Issue {
  return row.is_draft ? Draft : Issue;
}

/** The one call that edits rows of a list, which holds either issues or drafts. */
export function callToEdit(like: Pick<Issue, 'is_draft'>, edits: IssueEdit[]): MutationCall {
  return callOf(like.is_draft ? updateDrafts : updateIssues, { edits });
}

export function callToDelete(like: Pick<Issue, 'is_draft'>, ids: string[]): MutationCall {
  return callOf(like.is_draft ? deleteDrafts : deleteIssues, { ids });
}
