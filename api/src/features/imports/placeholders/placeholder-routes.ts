import {
  can,
  fields,
  invalidField,
  Member,
  notFound,
  placeholderSchema,
  Refusal,
} from '@slipway/shared-types';
import { z } from 'zod';
import { auditCommit } from '../../../core/audit/audit-store';
import { workspaceRoute, type Route } from '../../../core/http/route';
import { defineServerMutation } from '../../../core/pipeline/server-transaction';
import { ImportRow } from '../import-row';
import { Placeholder } from './placeholder';

const matchPlaceholder = defineServerMutation({
  name: 'import.match',
  args: z.object({ id: fields.id, member_id: fields.id }),
  policy: (tx) => can.manageWorkspace.demand(tx.rights),
  run(tx, { id, member_id }) {
    const placeholder = tx.get(Placeholder, id);
    const member = tx.get(Member, member_id);
    const running = tx.list(ImportRow, { where: { end_time: null, status: { not: 'created' } } });
    if (!placeholder) throw notFound(Placeholder.noun);
    if (placeholder.matched_to)
      throw new Refusal('conflict', `${placeholder.name} has been matched already.`);
    if (!member?.is_active) throw invalidField('member_id', 'Choose a member of this workspace.');
    if (running.length > 0)
      throw new Refusal(
        'conflict',
        'An import is running, and may still name this person. Wait for it to end.',
      );
    tx.update(Placeholder, placeholder, { matched_to: member_id, is_handing_over: true });
    const detail = `${placeholder.name} to ${member.display_name}`;
    auditCommit(tx, { kind: 'member', event: 'Imported person matched', detail });
  },
});

export const placeholderRoutes: Route[] = [
  workspaceRoute({
    method: 'GET',
    path: '/placeholders',
    summary: 'List the people whom imports name and who have no account here',
    permission: can.manageWorkspace,
    answer: z.array(placeholderSchema),
    async handle({ services, workspaceId: workspace_id }) {
      const rows = await services.tables.find(Placeholder, { workspace_id });
      return rows
        .filter((row) => !row.matched_to || row.is_handing_over)
        .sort((a, b) => a.name.localeCompare(b.name))
        .map((row) => placeholderSchema.parse(row));
    },
  }),
  workspaceRoute({
    method: 'POST',
    path: '/placeholders/{id}/match',
    summary: 'Hand a placeholder’s issues, comments and worklogs to a member, in the background',
    permission: can.manageWorkspace,
    body: z.strictObject({ member_id: fields.id }),
    async handle(request) {
      await request.mutate(matchPlaceholder, { id: request.param('id'), ...request.body });
    },
  }),
];
