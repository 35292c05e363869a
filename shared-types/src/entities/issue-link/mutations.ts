import { z } from 'zod';
import { id } from '../../fields';
import { clashingField } from '../../refusal';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Issue } from '../issue/issue';
import { editableIssue, trashMutationsOf } from '../issue/part-trash';
import { IssueLink, issueLinkFields } from './issue-link';

export const issueLinkPatch = z.strictObject(issueLinkFields).partial();
export const newIssueLink = issueLinkPatch.required({ url: true });

export const { remove: deleteIssueLink, restore: restoreIssueLink } = trashMutationsOf(IssueLink);

function demandUnique(tx: Transaction, { id: linkId, issue_id, url }: IssueLink): void {
  if (tx.list(IssueLink, { where: { issue_id, url } }).some((other) => other.id !== linkId)) {
    throw clashingField('url', 'This issue already has a link to that address.');
  }
}

export const createIssueLink = defineMutation({
  name: 'issue_link.create',
  args: newIssueLink.extend({ id, issue_id: id }),
  policy: (tx, args) => editableIssue(tx, args.issue_id),
  run(tx, { title = '', ...fields }) {
    const { project_id } = tx.read(Issue, fields.issue_id);
    demandUnique(tx, tx.create(IssueLink, { ...fields, title, project_id }));
  },
  undo: (_done, args) => [callOf(deleteIssueLink, { id: args.id })],
});

export const updateIssueLink = defineMutation({
  name: 'issue_link.update',
  args: z.strictObject({ id, patch: issueLinkPatch, expected: issueLinkPatch.optional() }),
  policy: (tx, args) => editableIssue(tx, tx.read(IssueLink, args.id).issue_id),
  run(tx, args) {
    const link = tx.read(IssueLink, args.id);
    const changed = tx.update(IssueLink, link, unlessChanged(link, args.patch, args.expected));
    if (changed.url !== link.url) demandUnique(tx, changed);
  },
  undo: undoUpdate(IssueLink),
});
