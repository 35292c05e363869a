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
import { Project } from '../project/project';
import { Issue, ISSUE_LIST_FIELDS, issueFields, issueKey } from './issue';
import { checkIssue, demandState, enteringState } from './issue-references';

const SCALAR_FIELDS = Object.keys(issueFields).filter((field) => !field.endsWith('_ids'));

export const issuePatch = z.strictObject(issueFields).partial();

const listEdit = z
  .strictObject({ label_ids: idList, assignee_ids: idList, module_ids: idList })
  .partial();

/** `add` and `remove` carry intent, so two people's changes to one list both survive. */
export const issueEdit = z.strictObject({
  id,
  patch: issuePatch.optional(),
  add: listEdit.optional(),
  remove: listEdit.optional(),
  expected: issuePatch.optional(),
});
export type IssueEdit = z.infer<typeof issueEdit>;

export const issueEdits = z
  .array(issueEdit)
  .min(1, 'must name at least one issue')
  .max(LIMITS.bulk, `can name at most ${LIMITS.bulk} issues`);

export function withSubscribers(issue: Issue, userIds: readonly string[]): string[] {
  return [...new Set([...issue.subscriber_ids, ...userIds])];
}

/** Whoever is assigned by the edit is subscribed too. */
export function applyEdit(
  tx: Transaction,
  entity: Entity<Issue>,
  issue: Issue,
  edit: IssueEdit,
): void {
  const patch: Partial<Issue> = unlessChanged(issue, edit.patch ?? {}, edit.expected);
  for (const field of ISSUE_LIST_FIELDS) {
    const ids = new Set([...(patch[field] ?? issue[field]), ...(edit.add?.[field] ?? [])]);
    for (const unwanted of edit.remove?.[field] ?? []) ids.delete(unwanted);
    patch[field] = [...ids];
  }
  const assigned = patch.assignee_ids?.filter((userId) => !issue.assignee_ids.includes(userId));
  patch.subscriber_ids = withSubscribers(issue, assigned ?? []);
  if (patch.state_id) {
    const state = demandState(tx, issue.project_id, patch.state_id);
    Object.assign(patch, enteringState(tx, state, issue.completed_at));
  }
  checkIssue(tx, tx.update(entity, issue, patch), issue, edit.expected !== undefined);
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
  return { id: before.id, ...reversal(before, after, SCALAR_FIELDS), ...lists };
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
