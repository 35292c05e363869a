import {
  auditEventSchema,
  auditKind,
  can,
  fields,
  Workspace,
  WorkspacePlan,
  type AuditEvent,
} from '@slipway/shared-types';
import { ObjectId, type Filter } from 'mongodb';
import { z } from 'zod';
import { audit, auditStore, type StoredEvent } from '../../core/audit/audit-store';
import { userStore } from '../../core/auth/account-stores';
import type { Feature } from '../../core/feature';
import { workspaceRoute } from '../../core/http/route';
import type { UserScope, WorkspaceScope } from '../../core/http/scopes';
import { sendCsv } from '../../core/http/send-csv';
import { adminRoute } from '../instance/admin-route';
import { commaJoined } from '../issues/list-parameters';
import { auditChanges } from './audited-changes';

const MOST_EXPORTED = 100_000;

const time = z.iso.datetime({ offset: true, error: 'must be a time such as 2027-03-12T09:30:00Z' });
const filters = z.strictObject({
  kind: commaJoined(auditKind).optional(),
  actor_id: fields.id.optional(),
  since: time.optional(),
  until: time.optional(),
});
const paged = filters.extend({
  before: z
    .string()
    .regex(/^[0-9a-f]{24}$/, 'must be the id of an event')
    .optional()
    .describe('The id of the last event that you have'),
  per_page: z.coerce.number().int().min(1).max(1000).default(100),
});

/** With a workspace, only what is shown there. */
type Scope<Query> = UserScope & { workspaceId?: string; query: Query };

async function filterOf({
  services,
  workspaceId,
  query,
}: Scope<z.infer<typeof paged>>): Promise<Filter<StoredEvent>> {
  const { kind, actor_id, since, until, before } = query;
  const all: Filter<StoredEvent>[] = [workspaceId ? { shown_in: workspaceId } : {}];
  if (kind) all.push({ kind: { $in: kind } });
  if (actor_id) all.push({ actor_id });
  if (since) all.push({ at: { $gte: new Date(since).toISOString() } });
  if (until) all.push({ at: { $lt: new Date(until).toISOString() } });
  if (before) {
    const _id = new ObjectId(before);
    const at = (await services.database.collection(auditStore).findOne({ _id }))?.at ?? '';
    all.push({ at: { $lte: at }, $or: [{ at: { $lt: at } }, { _id: { $lt: _id } }] });
  }
  return { $and: all };
}

async function list(scope: Scope<z.infer<typeof paged>>): Promise<AuditEvent[]> {
  const { database, tables } = scope.services;
  const events = await database
    .collection(auditStore)
    .find(await filterOf(scope), { sort: { at: -1, _id: -1 }, limit: scope.query.per_page })
    .toArray();
  const named = (field: 'actor_id' | 'workspace_id'): { $in: string[] } => ({
    $in: [...new Set(events.flatMap((event) => event[field] ?? []))],
  });
  const actors = await database
    .collection(userStore)
    .find({ _id: named('actor_id') })
    .toArray();
  const emails = new Map<unknown, string>(actors.map((user) => [user._id, user.email]));
  const places = await tables.find(Workspace, { workspace_id: named('workspace_id') });
  const slugs = new Map<unknown, string>(places.map(({ id, slug }) => [id, slug]));
  return events.map(({ _id, at, kind, event, detail = '', actor_id, ip = '', workspace_id }) => {
    const [actor = '', workspace = ''] = [emails.get(actor_id), slugs.get(workspace_id)];
    return { id: String(_id), at, kind, event, detail, actor_id, actor, ip, workspace };
  });
}

async function download(scope: Scope<z.infer<typeof filters>>): Promise<void> {
  const events = await list({ ...scope, query: { ...scope.query, per_page: MOST_EXPORTED } });
  await audit(scope, { kind: 'export', event: 'Audit log exported' });
  sendCsv(scope.ctx, 'audit-log.csv', [
    ['Time', 'Kind', 'Event', 'Detail', 'By', 'From', 'Workspace'],
    ...events.map((one) => [
      one.at,
      one.kind,
      one.event,
      one.detail,
      one.actor,
      one.ip,
      one.workspace,
    ]),
  ]);
}

/** A workspace whose plan has lost the log still reads what was logged until then. */
async function withinPlan<Request extends WorkspaceScope & Scope<z.infer<typeof filters>>>(
  request: Request,
): Promise<Request> {
  const { reader, rights, workspaceId, query } = request;
  if (can.use(rights, 'AUDIT_LOG')) return request;
  const { audited_until: until } = await reader.read(WorkspacePlan, workspaceId);
  if (!until) can.use.demand(rights, 'AUDIT_LOG');
  const isWithin = Date.parse(query.until ?? '') < Date.parse(until ?? '');
  return isWithin ? request : { ...request, query: { ...query, until } };
}

const listing = {
  method: 'GET',
  path: '/audit-log',
  summary: 'List the audit log, newest first',
  query: paged,
  answer: z.array(auditEventSchema),
  handle: list,
} as const;

const exporting = {
  method: 'GET',
  path: '/audit-log/export',
  summary: `Download the latest ${MOST_EXPORTED} events as CSV`,
  query: filters,
  sendsFile: true,
  handle: download,
} as const;

export const auditLog: Feature = {
  name: 'Audit log',
  effects: [auditChanges],
  routes: [
    workspaceRoute({
      ...listing,
      permission: can.manageWorkspace,
      handle: (request) => withinPlan(request).then(list),
    }),
    workspaceRoute({
      ...exporting,
      permission: can.manageWorkspace,
      handle: (request) => withinPlan(request).then(download),
    }),
    adminRoute(listing),
    adminRoute(exporting),
  ],
};
