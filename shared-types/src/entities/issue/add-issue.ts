import { z } from 'zod';
import { documentName } from '../../document-names';
import { html, id } from '../../fields';
import type { Transaction } from '../../sync/transaction';
import { settleTyping } from '../issue-property/issue-values';
import { BLANK_ISSUE, Issue } from './issue';
import { issuePatch } from './issue-edit';
import { checkIssue, demandState, enteringState } from './issue-references';
import { rankAtEnd } from './ranking';

export const issueContent = issuePatch
  .required({ name: true })
  .extend({ description_html: html.optional() });

export const issuePlace = { id, project_id: id, placement: z.enum(['first', 'last']).optional() };

export type NewIssue = z.infer<typeof issueContent> & z.infer<z.ZodObject<typeof issuePlace>>;

/** Asks for no required property, as there may be nobody at hand to give one. */
export function addIssue(tx: Transaction, given: NewIssue): Issue {
  const { description_html = '', placement = 'last', ...fields } = given;
  const { project_id, assignee_ids = [] } = fields;
  const wanted = { ...BLANK_ISSUE, ...fields };
  const issue = tx.create(Issue, {
    ...wanted,
    ...settleTyping(tx, wanted),
    subscriber_ids: [...new Set([tx.context.actor_id, ...assignee_ids])],
    sort_order: fields.sort_order ?? rankAtEnd(tx, project_id, placement),
    ...enteringState(tx, demandState(tx, project_id, fields.state_id), null),
  });
  checkIssue(tx, issue);
  tx.seeds.push({ name: documentName(Issue, issue.id), project_id, html: description_html });
  return issue;
}
