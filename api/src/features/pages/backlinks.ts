import {
  DescriptionMentions,
  isSameValue,
  Issue,
  issueSchema,
  LIMITS,
  Page,
  parseDocumentName,
} from '@slipway/shared-types';
import { mayHoldMention, mayHoldReference, referencesIn } from '@slipway/shared-types/editor';
import { z } from 'zod';
import { cleanHtml } from '../../core/documents/html-conversion';
import { eitherRoute } from '../../core/http/either-route';
import type { Effect } from '../../core/pipeline/server-transaction';
import { membersMentionedIn } from '../comments/mentions';
import { answerPage, pageAnswer, pageOf } from './page-answers';

export const notePageMentions: Effect = (tx) => {
  function note(name: string, html: () => string): void {
    const { entity, id } = parseDocumentName(name);
    const page = entity === Page.name && tx.get(Page, id);
    if (!page) return;
    const text = html();
    const linked = referencesIn(text, 'page').filter((other) => other !== id);
    const mention_ids = membersMentionedIn(tx, text);
    const noted = { ...page, mention_ids, linked_page_ids: linked.slice(0, LIMITS.bulk) };
    if (!isSameValue(noted, page)) tx.put(Page, noted);
  }
  for (const { name, html } of tx.seeds) {
    if (mayHoldReference(html) || mayHoldMention(html)) note(name, () => cleanHtml(html));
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
