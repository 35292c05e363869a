import {
  DescriptionMentions,
  isSameValue,
  Issue,
  issueSchema,
  LIMITS,
  Page,
  parseDocumentName,
} from '@slipway/shared-types';
import { mayHoldReference, referencesIn } from '@slipway/shared-types/editor';
import { z } from 'zod';
import { cleanHtml } from '../../core/documents/html-conversion';
import { eitherRoute } from '../../core/http/either-route';
import type { Effect } from '../../core/pipeline/server-transaction';
import { answerPage, pageAnswer, pageOf } from './page-answers';

export const noteLinkedPages: Effect = (tx) => {
  function note(name: string, html: () => string): void {
    const { entity, id } = parseDocumentName(name);
    const page = entity === Page.name && tx.get(Page, id);
    if (!page) return;
    const linked = referencesIn(html(), 'page').filter((other) => other !== id);
    const linked_page_ids = linked.slice(0, LIMITS.bulk);
    if (!isSameValue(linked_page_ids, page.linked_page_ids)) {
      tx.put(Page, { ...page, linked_page_ids });
    }
  }
  for (const { name, html } of tx.seeds) {
    if (mayHoldReference(html)) note(name, () => cleanHtml(html));
  }
  for (const { name, html } of tx.savedTexts) note(name, () => html);
};

export const backlinkRoutes = eitherRoute({
  method: 'GET',
  path: '/pages/{id}/backlinks',
  summary: 'List the pages and issues whose text mentions a page',
  answer: z.object({ pages: z.array(pageAnswer), issues: z.array(issueSchema) }),
  async handle(request) {
    const { reader } = request;
    const { id } = await pageOf(request);
    const pages = await reader.list(Page, { linked_page_ids: id });
    const mentions = await reader.list(DescriptionMentions, { page_ids: id });
    const issueIds = mentions.slice(0, LIMITS.bulk).map((row) => row.issue_id);
    return { pages: pages.map(answerPage), issues: await reader.getMany(Issue, issueIds) };
  },
});
