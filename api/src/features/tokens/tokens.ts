import {
  apiTokenSchema,
  can,
  fields,
  GUEST,
  invalidField,
  Member,
  notFound,
} from '@slipway/shared-types';
import { z } from 'zod';
import { audit } from '../../core/audit/audit-store';
import { tokenStore, type StoredToken } from '../../core/auth/account-stores';
import { digestOf } from '../../core/config/secret';
import type { Feature } from '../../core/feature';
import { workspaceRoute, type Input } from '../../core/http/route';
import { demandSignIn, type WorkspaceScope } from '../../core/http/scopes';
import { onChange } from '../../core/pipeline/server-transaction';

/** Members manage their own tokens; admins, everyone's. */
function findTokens(
  { services, workspaceId, rights }: WorkspaceScope,
  only: { id?: string } = {},
): Promise<StoredToken[]> {
  const own = can.manageWorkspace(rights) ? {} : { user_id: rights.user_id };
  return services.database
    .model(tokenStore)
    .find({ workspace_id: workspaceId, ...own, ...only })
    .sort({ created_at: -1 })
    .lean();
}

async function readToken(scope: WorkspaceScope): Promise<StoredToken> {
  const [token] = await findTokens(scope, { id: scope.param('id') });
  if (!token) throw notFound('API token');
  return token;
}

const newToken = z.strictObject({
  label: fields.name,
  description: fields.summary.default(''),
  expired_at: z.iso.datetime({ offset: true }).nullable().default(null),
  is_read_only: z.boolean().default(false),
});

const createdToken = apiTokenSchema.extend({ token: z.string() });

async function createToken(
  request: WorkspaceScope & Input<unknown, z.output<typeof newToken>>,
  is_service: boolean,
): Promise<z.output<typeof createdToken>> {
  const { services, caller, workspaceId, body, attempt } = request;
  // Or a leaked token could make itself a successor before it is revoked.
  demandSignIn(caller);
  const created_at = new Date().toISOString();
  const expired_at = body.expired_at && new Date(body.expired_at).toISOString();
  if (expired_at && expired_at <= created_at)
    throw invalidField('expired_at', 'The expiry must be in the future.');

  const token = `slipway_${services.secret.derive('API token', attempt.newId())}`;
  const owner = { id: attempt.newId(), workspace_id: workspaceId, user_id: caller.user_id };
  const $setOnInsert = { ...body, ...owner, created_at, expired_at, is_service };
  const stored = await services.database
    .model(tokenStore)
    .findByIdAndUpdate(digestOf(token), { $setOnInsert }, { upsert: true, returnDocument: 'after' })
    .lean();
  await audit(request, { kind: 'token', event: 'API token created', detail: body.label });
  return { ...apiTokenSchema.parse(stored), token };
}

const endTokensOfFormerStaff = onChange(Member, (tx, { id, before, after }) => {
  if (!before || (after?.is_active && after.role !== GUEST)) return;
  const filter = { workspace_id: tx.context.workspace_id, user_id: id };
  tx.alsoWrite(tokenStore, { name: 'deleteMany', filter });
});

export const tokens: Feature = {
  name: 'API tokens',
  effects: [endTokensOfFormerStaff],
  routes: [
    workspaceRoute({
      method: 'GET',
      path: '/api-tokens',
      summary: 'List API tokens',
      permission: can.useTokens,
      answer: z.array(apiTokenSchema),
      handle: async (request) =>
        (await findTokens(request)).map((token) => apiTokenSchema.parse(token)),
    }),
    workspaceRoute({
      method: 'POST',
      path: '/api-tokens',
      summary: 'Create an API token, which is shown only this once',
      permission: can.useTokens,
      body: newToken,
      answer: createdToken,
      status: 201,
      handle: (request) => createToken(request, false),
    }),
    workspaceRoute({
      method: 'POST',
      path: '/service-api-tokens',
      summary: 'Create a token for a service. Its calls are counted apart from your own',
      permission: can.manageWorkspace,
      body: newToken.extend({ label: fields.name.default('Service token') }),
      answer: createdToken,
      status: 201,
      handle: (request) => createToken(request, true),
    }),
    workspaceRoute({
      method: 'GET',
      path: '/api-tokens/{id}',
      summary: 'Read an API token’s details',
      permission: can.useTokens,
      answer: apiTokenSchema,
      handle: async (request) => apiTokenSchema.parse(await readToken(request)),
    }),
    workspaceRoute({
      method: 'DELETE',
      path: '/api-tokens/{id}',
      summary: 'Revoke an API token',
      permission: can.useTokens,
      async handle(request) {
        const { _id, label } = await readToken(request);
        await request.services.database.model(tokenStore).deleteOne({ _id });
        request.services.credentials.forget(_id);
        await audit(request, { kind: 'token', event: 'API token revoked', detail: label });
      },
    }),
  ],
};
