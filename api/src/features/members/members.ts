import {
  can,
  fields,
  Member,
  MemberContact,
  memberPatch,
  memberSchema,
  removeMember,
  updateMember,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { workspaceRoute } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';
import type { Reader } from '../../core/reads/reader';
import { mailInvitationJob } from './invitation-mail';
import { invitationRoutes } from './invitation-routes';
import { ownInvitationRoutes } from './own-invitations';

const flatSchema = memberSchema.extend({
  email: z.string().optional().describe('Not shown to guests'),
  joining_date: fields.instant.describe('When they first joined'),
});
const answerSchema = flatSchema.extend({
  member: flatSchema.pick({
    id: true,
    first_name: true,
    last_name: true,
    display_name: true,
    email: true,
    is_bot: true,
    joining_date: true,
  }),
});

async function withAddresses(
  reader: Reader,
  rows: Member[],
): Promise<z.infer<typeof answerSchema>[]> {
  const addresses = new Map((await reader.list(MemberContact)).map((row) => [row.id, row.email]));
  return rows.map((row) => {
    const { id, first_name, last_name, display_name, is_bot } = row;
    const added = { email: addresses.get(id), joining_date: row.created_at };
    return {
      ...row,
      ...added,
      member: { id, first_name, last_name, display_name, is_bot, ...added },
    };
  });
}

export const members: Feature = {
  name: 'Members',
  tables: [defineTable(Member, { indexes: [[{ workspace_id: 1 }], [{ id: 1 }]] })],
  jobs: [mailInvitationJob],
  routes: [
    workspaceRoute({
      method: 'GET',
      path: '/workspace-members/me',
      summary: 'Read your own membership',
      permission: can.readWorkspace,
      answer: answerSchema,
      handle: async ({ reader, rights }) =>
        (await withAddresses(reader, [await reader.read(Member, rights.user_id)]))[0],
    }),
    workspaceRoute({
      method: 'POST',
      path: '/members/leave',
      summary: 'Leave the workspace',
      permission: can.readWorkspace,
      handle: async ({ mutate, rights }) =>
        void (await mutate(removeMember, { id: rights.user_id })),
    }),
    workspaceRoute({
      method: 'GET',
      path: '/members',
      summary: 'List members; a member’s id is the user’s id',
      permission: can.readWorkspace,
      answer: z.array(answerSchema),
      handle: async ({ reader }) =>
        withAddresses(reader, await reader.list(Member, { is_active: true })),
    }),
    workspaceRoute({
      method: 'PATCH',
      path: '/members/{id}',
      summary: 'Change a member’s role',
      permission: can.manageWorkspace,
      body: ignoringReadOnly(memberPatch, answerSchema),
      answer: answerSchema,
      async handle(request) {
        const id = request.param('id');
        const done = await request.mutate(updateMember, { id, patch: request.body });
        const [member] = await withAddresses(request.reader, [
          await rowAfter(request, done, Member, id),
        ]);
        return member;
      },
    }),
    workspaceRoute({
      method: 'DELETE',
      path: '/members/{id}',
      summary: 'Remove a member, or leave',
      permission: can.readWorkspace,
      handle: async ({ mutate, param }) => void (await mutate(removeMember, { id: param('id') })),
    }),
    ...invitationRoutes,
    ...ownInvitationRoutes,
  ],
};
