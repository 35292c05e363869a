import {
  ADMIN,
  managedUserPatch,
  managedUserSchema,
  managedWorkspaceSchema,
  Member,
  MemberContact,
  notFound,
  Project,
  Workspace,
  type ManagedUser,
  type ManagedUserPatch,
  type ManagedWorkspace,
} from '@slipway/shared-types';
import { z } from 'zod';
import { userStore, type User } from '../../core/auth/account-stores';
import type { Route } from '../../core/http/route';
import type { Services } from '../../core/services';
import { accountOf, readUser } from '../auth/accounts';
import { auditAccount } from '../auth/entering';
import { changeUser } from '../users/change-user';
import { deleteAnyWorkspace } from '../workspaces/delete-workspace';
import { adminRoute } from './admin-route';

const MOST_LISTED = 200;

const searching = z.strictObject({ search: z.string().max(255).default('') });

/** What the audit log says when a flag is set to false, and to true. */
const EVENTS: Record<keyof ManagedUserPatch, [string, string]> = {
  is_instance_admin: ['Instance admin removed', 'Instance admin added'],
  is_deactivated: ['Account reactivated', 'Account deactivated'],
  is_email_verified: ['', 'Address verified'],
  has_second_factor: ['Two-step sign-in off', ''],
};

function containing(text: string, names: string[]): { $or: object[] } {
  const $regex = text
    .trim()
    .replaceAll(/[^\p{L}\p{N}]/gu, (mark) => (mark === '\0' ? '' : `\\${mark}`));
  return { $or: names.map((name) => ({ [name]: { $regex, $options: 'i' } })) };
}

function managed(user: User): ManagedUser {
  return { ...accountOf(user), created_at: user.created_at.toISOString() };
}

async function summaryOf(
  { tables }: Services,
  { id, name, slug, created_at }: Workspace,
): Promise<ManagedWorkspace> {
  const members = await tables.list(Member, id, { where: { is_active: true } });
  const adminIds = members.filter((member) => member.role === ADMIN).map((member) => member.id);
  const admins = (await tables.getMany(MemberContact, id, adminIds)).map(({ email }) => email);
  const total_projects = await tables.collection(Project).countDocuments({ workspace_id: id });
  return { id, name, slug, created_at, total_members: members.length, total_projects, admins };
}

export const directoryRoutes: Route[] = [
  adminRoute({
    method: 'GET',
    path: '/users',
    summary: `List the first ${MOST_LISTED} accounts that match, admins first`,
    query: searching,
    answer: z.array(managedUserSchema),
    async handle({ services, query }) {
      const found = services.database
        .collection(userStore)
        .find(containing(query.search, ['email', 'display_name']))
        .sort({ is_instance_admin: -1, email: 1 })
        .limit(MOST_LISTED);
      return (await found.toArray()).map(managed);
    },
  }),
  adminRoute({
    method: 'PATCH',
    path: '/users/{id}',
    summary: 'Make an admin, deactivate, vouch for an address, or switch off two-step sign-in',
    body: managedUserPatch,
    answer: managedUserSchema,
    async handle(request) {
      const { services, caller, body } = request;
      const users = services.database.collection(userStore);
      const user = await users.findOne({ _id: request.param('id') });
      if (!user) throw notFound('Account');
      const { _id } = user;
      const { has_second_factor, ...flags } = body;
      await changeUser(services, _id, flags);
      if (has_second_factor === false)
        await users.updateOne({ _id }, { $unset: { second_factor: true } });
      for (const [flag, value] of Object.entries(body)) {
        const event = EVENTS[flag as keyof ManagedUserPatch][value ? 1 : 0];
        await auditAccount(request, _id, {
          kind: 'account',
          event,
          detail: user.email,
          actor_id: caller.user_id,
        });
      }
      return managed(await readUser(services, _id));
    },
  }),
  adminRoute({
    method: 'GET',
    path: '/workspaces',
    summary: `List the first ${MOST_LISTED} workspaces that match`,
    query: searching,
    answer: z.array(managedWorkspaceSchema),
    async handle({ services, query }) {
      const filter = containing(query.search, ['name', 'slug']);
      const found = await services.tables.find(Workspace, filter, {
        sort: { slug: 1 },
        limit: MOST_LISTED,
      });
      return Promise.all(found.map((workspace) => summaryOf(services, workspace)));
    },
  }),
  adminRoute({
    method: 'DELETE',
    path: '/workspaces/{slug}',
    summary: 'Delete any workspace and all that is in it, for good',
    async handle({ services, caller, param }) {
      const workspace_id = await services.access.workspaceIdOf(param('slug'));
      await services.pipeline.mutate(
        { workspace_id, user_id: caller.user_id },
        deleteAnyWorkspace,
        {},
      );
    },
  }),
];
