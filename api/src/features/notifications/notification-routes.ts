import {
  can,
  describeEvent,
  inboxType,
  Issue,
  issueIdsOf,
  leadingEvent,
  LIMITS,
  listInbox,
  Member,
  Notification,
  notificationSchema,
  Project,
  unreadCounts,
  updateNotifications,
  type InboxFilter,
} from '@slipway/shared-types';
import { escapeUTF8 } from 'entities';
import { z } from 'zod';
import { pageOf, pageParameters, pageSchemaOf, readCursor } from '../../core/http/paging';
import { workspaceRoute, type Route, type Writer } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';
import type { WorkspaceScope } from '../../core/http/scopes';
import { commaJoined } from '../issues/list-parameters';
import { readSubjects, titleOf } from './read-subjects';

const path = '/users/notifications';
const permission = can.readWorkspace;
const USUAL_PAGE = 300;

type FlagName = 'mentioned' | 'snoozed' | 'archived' | 'read';

const flagsOf = <Flag extends z.ZodType>(flag: Flag): Record<FlagName, Flag> => ({
  mentioned: flag,
  snoozed: flag,
  archived: flag,
  read: flag,
});
const type = commaJoined(z.enum([...inboxType.options, 'all']))
  .transform((types) => types.flatMap((one) => inboxType.safeParse(one).data ?? []))
  .optional();

const answerSchema = notificationSchema.extend({
  title: z.string(),
  message: z.string(),
  message_stripped: z.string(),
  message_html: z.string(),
  data: z.looseObject({}),
  sender: z.string(),
  triggered_by: z.string().nullable(),
  triggered_by_details: z.looseObject({}).nullable(),
  is_inbox_issue: z.boolean(),
  workspace: z.string(),
  project: z.string().nullable(),
});

async function answersFor(
  { reader }: WorkspaceScope,
  entries: Notification[],
): Promise<z.infer<typeof answerSchema>[]> {
  const rows = await readSubjects(reader, entries);
  return entries.map((entry) => {
    const event = leadingEvent(entry);
    const message = event ? describeEvent(rows, entry, event) : '';
    const is_inbox_issue = entry.entity_name === 'intake_request';
    const issue = is_inbox_issue ? undefined : rows.get(Issue, entry.entity_identifier);
    const identifier = rows.get(Project, entry.project_id ?? '')?.identifier;
    const { id, name, sequence_id } = issue ?? {};
    return {
      ...entry,
      title: titleOf(rows, entry),
      message,
      message_stripped: message,
      message_html: `<p>${escapeUTF8(message)}</p>`,
      data: issue ? { issue: { id, name, sequence_id, identifier } } : {},
      sender: `in_app:${event?.kind}`,
      triggered_by: event?.actor ?? null,
      triggered_by_details: rows.get(Member, event?.actor ?? '') ?? null,
      is_inbox_issue,
      workspace: entry.workspace_id,
      project: entry.project_id,
    };
  });
}

async function list(request: WorkspaceScope, filter: InboxFilter): Promise<Notification[]> {
  const { reader, caller, services } = request;
  const rows = await reader.list(Notification, { receiver: caller.user_id });
  const issues = filter.type?.length ? await reader.getMany(Issue, rows.flatMap(issueIdsOf)) : [];
  const byId = new Map(issues.map((issue) => [issue.id, issue]));
  return listInbox(rows, filter, services.now().toISOString(), (id) => byId.get(id));
}

async function change(
  request: WorkspaceScope & Writer,
  patch: Omit<z.input<typeof updateNotifications.args>, 'ids'>,
): Promise<unknown> {
  const id = request.param('id');
  const done = await request.mutate(updateNotifications, { ...patch, ids: [id] }, (tx) =>
    tx.read(Notification, id),
  );
  return (await answersFor(request, [await rowAfter(request, done, Notification, id)]))[0];
}

function switchRoutes(name: 'read' | 'archive', field: 'is_read' | 'is_archived'): Route[] {
  const [on, off] = name === 'read' ? ['read', 'unread'] : ['archived', 'not archived'];
  const place = { path: `${path}/{id}/${name}`, permission };
  return [
    workspaceRoute({
      ...place,
      method: 'POST',
      summary: `Mark a notification as ${on}`,
      answer: answerSchema,
      handle: (request) => change(request, { [field]: true }),
    }),
    workspaceRoute({
      ...place,
      method: 'DELETE',
      summary: `Mark a notification as ${off}`,
      handle: (request) => change(request, { [field]: false }),
    }),
  ];
}

export const notificationRoutes: Route[] = [
  workspaceRoute({
    method: 'GET',
    path,
    summary: 'List the caller’s notifications, latest first',
    permission,
    query: z.strictObject({ type, ...flagsOf(z.stringbool().optional()), ...pageParameters }),
    answer: pageSchemaOf(z.array(answerSchema)),
    async handle(request) {
      const all = await list(request, request.query);
      const cursor = readCursor(request.query, USUAL_PAGE);
      const [at, seq] = cursor.positions?.[''] ?? [];
      const rest = at
        ? all.filter(
            (row) => row.notified_at < at || (row.notified_at === at && row.seq < Number(seq)),
          )
        : all.slice(cursor.page * cursor.perPage);
      const rows = rest.slice(0, cursor.perPage);
      const last = rows.at(-1);
      return pageOf(await answersFor(request, rows), cursor, {
        total: all.length,
        longest: all.length,
        hasMore: rest.length > rows.length,
        positions: last && { '': [last.notified_at, last.seq] },
      });
    },
  }),
  workspaceRoute({
    method: 'GET',
    path: `${path}/unread`,
    summary: 'Count unread notifications',
    permission,
    answer: z.object({
      total_unread_notifications_count: z.int(),
      mention_unread_notifications_count: z.int(),
    }),
    async handle(request) {
      const counts = unreadCounts(await list(request, {}), request.services.now().toISOString());
      return {
        total_unread_notifications_count: counts.total,
        mention_unread_notifications_count: counts.mentions,
      };
    },
  }),
  workspaceRoute({
    method: 'POST',
    path: `${path}/mark-all-read`,
    summary: 'Mark the notifications that a filter shows as read',
    permission,
    body: z.strictObject({ type, ...flagsOf(z.boolean().optional()) }),
    answer: z.object({ count: z.int() }),
    async handle(request) {
      const rows = await list(request, { ...request.body, read: false });
      for (let at = 0; at < rows.length; at += LIMITS.bulk) {
        const ids = rows.slice(at, at + LIMITS.bulk).map((row) => row.id);
        const seen_up_to = rows[0]?.notified_at;
        await request.mutate(updateNotifications, { ids, is_read: true, seen_up_to });
      }
      return { count: rows.length };
    },
  }),
  workspaceRoute({
    method: 'PATCH',
    path: `${path}/{id}`,
    summary: 'Snooze a notification, or with null stop that',
    permission,
    body: ignoringReadOnly(
      z.strictObject({
        snoozed_till: z.iso
          .datetime({ offset: true, error: 'must be a time such as 2027-03-12T09:30:00Z' })
          .nullish(),
      }),
      answerSchema,
    ),
    answer: answerSchema,
    handle(request) {
      const { snoozed_till: till } = request.body;
      return change(request, { snoozed_till: till && new Date(till).toISOString() });
    },
  }),
  ...switchRoutes('read', 'is_read'),
  ...switchRoutes('archive', 'is_archived'),
];
