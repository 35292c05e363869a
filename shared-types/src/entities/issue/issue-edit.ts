import { z } from 'zod';
import { id, idList } from '../../fields';
import { LIMITS } from '../../limits';
import { Refusal } from '../../refusal';
import type { Entity } from '../../sync/entity';
import { changedSince, reversal, unlessChanged } from '../../sync/expected-values';
import type { Layer, RowChange } from '../../sync/layer';
import type { MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Draft } from '../draft/draft';
import { customValues } from '../issue-property/issue-property';
import { differingValues, editedValues, settleTyping } from '../issue-property/issue-values';
import { Project } from '../project/project';
import { moveProblem } from '../workflow/workflow';
import { Issue, ISSUE_LIST_FIELDS, issueFields, issueKey } from './issue';
import { checkIssue, demandState, enteringState } from './issue-references';

const SCALAR_FIELDS = Object.keys(issueFields).filter((field) => !field.endsWith('_ids'));

export const issuePatch = z.strictObject(issueFields).partial();

const listEdit = z
  .strictObject({
    label_ids: idList,
    assignee_ids: idList,
    module_ids: idList,
    property_values: customValues,
  })
  .partial();

/** `add` and `remove` carry intent, so two people's changes to one list both survive. */
export const issueEdit = z.strictObject({
  id,
  patch: issuePatch.optional(),
  add: listEdit.optional(),
  remove: listEdit.optional(),
  expected: issuePatch.optional(),
  /** For an undo: those whom it takes off the assignees, and who followed only by being assigned. */
  unsubscribe: idList.optional(),
});
export type IssueEdit = z.infer<typeof issueEdit>;

export const issueEdits = z
  .array(issueEdit)
  .min(1, 'must name at least one issue')
  .max(LIMITS.bulk, `can name at most ${LIMITS.bulk} issues`);

export function withSubscribers(issue: Issue, userIds: readonly string[]): string[] {
  return [...new Set([...issue.subscriber_ids, ...userIds])];
}

/** The part of a patch that still stands. Each property counts as a field of its own. */
function standingPatch(issue: Issue, { patch = {}, expected }: IssueEdit): Partial<Issue> {
  const { property_values: wanted = {}, ...plain } = patch;
  const held = Object.keys(wanted).map((key) => [key, issue.property_values[key] ?? []]);
  const kept = unlessChanged(
    { ...issue, ...Object.fromEntries(held) },
    { ...plain, ...wanted },
    { ...expected, ...expected?.property_values },
  );
  const those = (given: object): object =>
    Object.fromEntries(Object.entries(given).filter(([key]) => key in kept));
  return { ...those(plain), property_values: { ...issue.property_values, ...those(wanted) } };
}

/** Whoever is assigned by the edit is subscribed too. */
export function applyEdit(
  tx: Transaction,
  entity: Entity<Issue>,
  issue: Issue,
  edit: IssueEdit,
): void {
  const patch = standingPatch(issue, edit);
  const isUndo = edit.expected !== undefined;
  for (const field of ISSUE_LIST_FIELDS) {
    const ids = new Set([...(patch[field] ?? issue[field]), ...(edit.add?.[field] ?? [])]);
    for (const unwanted of edit.remove?.[field] ?? []) ids.delete(unwanted);
    patch[field] = [...ids];
  }
  const assigned = patch.assignee_ids?.filter((userId) => !issue.assignee_ids.includes(userId));
  const leaving = edit.unsubscribe?.filter(
    (userId) => issue.assignee_ids.includes(userId) && !patch.assignee_ids?.includes(userId),
  );
  patch.subscriber_ids = withSubscribers(issue, assigned ?? []).filter(
    (userId) => !leaving?.includes(userId),
  );
  if (patch.state_id) {
    const state = demandState(tx, issue.project_id, patch.state_id);
    const problem = moveProblem(tx, tx.rights, issue, state.id);
    if (problem) throw new Refusal('forbidden', problem, { fields: { state_id: problem } });
    Object.assign(patch, enteringState(tx, state, issue.completed_at));
  }
  const typing = {
    project_id: issue.project_id,
    type_id: patch.type_id === undefined ? issue.type_id : patch.type_id,
    property_values: editedValues(
      patch.property_values ?? {},
      edit.add?.property_values,
      edit.remove?.property_values,
    ),
  };
  Object.assign(patch, settleTyping(tx, typing, issue, isUndo));
  checkIssue(tx, tx.update(entity, issue, patch), issue, isUndo);
}

/** All or nothing, but for an undo: that passes over the issues that have changed since. */
export function applyEdits(tx: Transaction, entity: Entity<Issue>, edits: IssueEdit[]): void {
  let passedOver = 0;
  for (const edit of edits) {
    const issue = tx.read(entity, edit.id);
    try {
      applyEdit(tx, entity, issue, edit);
    } catch (error) {
      if (!(error instanceof Refusal) || edits.length === 1) throw error;
      if (error.code !== 'conflict') {
        const key = issueKey(tx.read(Project, issue.project_id), issue);
        throw new Refusal(error.code, `${key}: ${error.message}`, error.details);
      }
      passedOver += 1;
    }
  }
  if (passedOver === edits.length) throw changedSince();
}

/** As `reversal`, but of the properties it names only those that differ. */
export function issueReversal(
  before: Issue,
  after: Issue,
  fields: readonly string[],
): ReturnType<typeof reversal> {
  const { patch, expected } = reversal(before, after, fields);
  if (!patch.property_values) return { patch, expected };
  const [had, has] = [before.property_values, after.property_values];
  return {
    patch: { ...patch, property_values: differingValues(had, has) },
    expected: { ...expected, property_values: differingValues(has, had) },
  };
}

/** The edit that puts back the fields that differ, unless they have changed again. */
export function editBack(before: Issue, after: Issue): IssueEdit {
  const onlyIn = (one: Issue, other: Issue): z.infer<typeof listEdit> =>
    Object.fromEntries(
      ISSUE_LIST_FIELDS.map((field) => [
        field,
        one[field].filter((item) => !other[field].includes(item)),
      ]),
    );
  const lists = { add: onlyIn(before, after), remove: onlyIn(after, before) };
  const unsubscribe = after.subscriber_ids.filter((one) => !before.subscriber_ids.includes(one));
  return {
    id: before.id,
    ...issueReversal(before, after, SCALAR_FIELDS),
    ...lists,
    ...(unsubscribe.length > 0 && { unsubscribe }),
  };
}

export function changesOf(done: Layer, entity: Entity<Issue>): RowChange<Issue>[] {
  return done.changes().filter((change) => change.entity === entity) as RowChange<Issue>[];
}

function isEmptyEdit({ patch = {}, add = {}, remove = {} }: IssueEdit): boolean {
  const ids = [...Object.values(add), ...Object.values(remove)].flat();
  return Object.keys(patch).length + ids.length === 0;
}

/** The calls that take back every edit of an issue or a draft that a mutation has made. */
export function undoEdits(done: Layer): MutationCall[] {
  return [Issue, Draft].flatMap((entity) => {
    const edits = changesOf(done, entity)
      .flatMap(({ before, after }) => (before && after ? editBack(before, after) : []))
      .filter((edit) => !isEmptyEdit(edit));
    return Array.from({ length: Math.ceil(edits.length / LIMITS.bulk) }, (_, index) => ({
      name: `${entity.name}.bulk_update`,
      args: { edits: edits.slice(index * LIMITS.bulk, (index + 1) * LIMITS.bulk) },
    }));
  });
}
