import { z } from 'zod';
import { instant } from '../../fields';
import { rowSchema } from '../../sync/entity';
import { defineIssuePart, issuePartFields } from '../issue/issue-parts';

export const codeHost = z.enum(['github', 'gitlab']);
export type CodeHost = z.infer<typeof codeHost>;

export const codeLinkFields = z.object({
  host: codeHost,
  kind: z.enum(['pull_request', 'branch', 'commit', 'issue']),
  repository: z.string(),
  reference: z.string().describe('Such as #12, !12 or the start of a hash; empty for a branch'),
  title: z.string(),
  url: z.string(),
  author: z.string(),
  status: z.enum(['draft', 'open', 'merged', 'closed', 'pushed', 'deleted']),
  resolves: z.boolean().describe('Whether opening and merging it move the issue'),
  reported_at: instant.describe('When the host last changed it'),
});

export const codeLinkSchema = rowSchema({ ...issuePartFields, ...codeLinkFields.shape });

/** Something on GitHub or GitLab that names an issue, or mirrors it. Only the server writes these. */
export type CodeLink = z.infer<typeof codeLinkSchema>;

export const CodeLink = defineIssuePart<CodeLink>({
  name: 'code_link',
  noun: 'Link',
  schema: codeLinkSchema,
});
