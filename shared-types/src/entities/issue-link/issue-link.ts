import { z } from 'zod';
import { optionalName } from '../../fields';
import { rowSchema } from '../../sync/entity';
import { Issue } from '../issue/issue';
import { defineIssuePart, issuePartFields } from '../issue/issue-parts';

const LONGEST_URL = 4096;

/** "localhost:3000" starts like a scheme, but is a host and a port. */
const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;

function withScheme(text: string): string {
  if (text.startsWith('//')) return `https:${text}`;
  return SCHEME.test(text) ? text : `https://${text}`;
}

function isWebAddress(text: string): boolean {
  return /^https?:\/\/[^\s/\\]+(\/.*)?$/i.test(text) && URL.canParse(text);
}

const url = z
  .string()
  .trim()
  .overwrite(withScheme)
  .max(LONGEST_URL, `can be at most ${LONGEST_URL} characters`)
  .refine(isWebAddress, 'must be an http or https address, such as https://example.com');

export const issueLinkFields = { url, title: optionalName };

export const issueLinkSchema = rowSchema({ ...issuePartFields, ...issueLinkFields });

export type IssueLink = z.infer<typeof issueLinkSchema>;

export const IssueLink = defineIssuePart<IssueLink>({
  name: 'issue_link',
  noun: 'Link',
  schema: issueLinkSchema,
  countedIn: (link) => ({ entity: Issue, id: link.issue_id, field: 'link_count' }),
});
