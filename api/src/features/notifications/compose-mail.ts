import {
  Comment,
  describeEvent,
  Issue,
  Page,
  PageComment,
  latestCommentId,
  pagePath,
  State,
  type MailPreferences,
  type Notification,
  type NotificationEvent,
  type RowSource,
} from '@slipway/shared-types';
import { escapeUTF8 as escape } from 'entities';
import type { Mail } from '../../core/mail/mailer';
import type { Services } from '../../core/services';
import { unsubscribeUrls } from './preferences';
import { keyOf, titleOf } from './read-subjects';

const LONGEST_QUOTE = 2000;
const MOST_LISTED = 20;

const TOPICS = {
  assigned: 'assignment',
  unassigned: 'assignment',
  mentioned: 'mention',
  commented: 'comment',
  changed: 'property_change',
  due: 'due_date',
  overdue: 'due_date',
  requested: 'intake',
  decided: 'intake',
} satisfies Record<NotificationEvent['kind'], keyof MailPreferences>;

export function isWanted(
  rows: RowSource,
  event: NotificationEvent,
  wants: MailPreferences,
): boolean {
  if (event.comment_id && quoteOf(rows, event) === undefined) return false;
  if (event.field !== 'state') return wants[TOPICS[event.kind]];
  const isDone = rows.get(State, event.value ?? '')?.group === 'completed';
  return wants.state_change || (isDone && wants.issue_completed);
}

export function quoteOf(
  rows: RowSource,
  { comment_id = '' }: NotificationEvent,
): string | undefined {
  const text = (rows.get(Comment, comment_id) ?? rows.get(PageComment, comment_id))
    ?.comment_stripped;
  return text && text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function pathOf(rows: RowSource, slug: string, entry: Notification): string {
  const { id, entity_identifier } = entry;
  const [issue, page] = [rows.get(Issue, entity_identifier), rows.get(Page, entity_identifier)];
  if (issue) return `/${slug}/browse/${encodeURIComponent(keyOf(rows, issue))}`;
  if (!page) return `/${slug}/inbox?open=${id}`;
  const thread = latestCommentId(entry);
  return pagePath(slug, page) + (thread ? `?thread=${thread}` : '');
}

/** `entry` has the events to tell of. What people wrote is escaped, and no mail loads anything. */
export function composeMail(
  services: Services,
  rows: RowSource,
  slug: string,
  entry: Notification,
): Omit<Mail, 'to'> {
  const title = titleOf(rows, entry);
  const link = services.address.url(pathOf(rows, slug, entry));
  const leave = unsubscribeUrls(services, entry.receiver);
  const host = new URL(link).hostname;
  const unlisted = entry.issue_ids.length - MOST_LISTED;
  const parts = [
    ...entry.events.map((event) => ({
      line: describeEvent(rows, entry, event),
      quote: quoteOf(rows, event),
    })),
    ...entry.issue_ids.slice(0, MOST_LISTED).flatMap((id) => {
      const issue = rows.get(Issue, id);
      return issue ? { line: `${keyOf(rows, issue)} ${issue.name}`, quote: undefined } : [];
    }),
    ...(unlisted > 0 ? [{ line: `And ${unlisted} more`, quote: undefined }] : []),
  ];
  const text = parts.map(({ line, quote }) =>
    quote ? `${line}\n${quote.replaceAll(/^/gm, '> ')}` : line,
  );
  const quoteStyle =
    'margin:0;padding-left:12px;border-left:3px solid #e4e7ea;white-space:pre-wrap';
  const html = parts.map(
    ({ line, quote }) =>
      `<p>${escape(line)}</p>${quote ? `<blockquote style="${quoteStyle}">${escape(quote)}</blockquote>` : ''}`,
  );
  return {
    subject: title.replaceAll(/\s+/g, ' '),
    text: [title, ...text, link, `Stop these mails: ${leave.screen}`].join('\n\n'),
    html: [
      '<div style="max-width:600px;font:14px/1.5 system-ui,sans-serif;color:#1a1f24">',
      `<h1 style="font-size:17px"><a href="${escape(link)}" style="color:#0f766e">${escape(title)}</a></h1>`,
      ...html,
      `<p style="margin-top:32px;font-size:12px"><a href="${escape(leave.screen)}" style="color:#535d68">Stop these mails</a></p>`,
      '</div>',
    ].join('\n'),
    // The same again after a crash, so that a mail program can drop the repeat.
    messageId: `<${entry.id}.${Date.parse(entry.notified_at)}@${host}>`,
    headers: {
      References: `<${entry.id}@${host}>`,
      'Auto-Submitted': 'auto-generated',
      'List-Unsubscribe': { prepared: true, value: `<${leave.post}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  };
}
