import { notFound, Refusal, Workspace } from '@slipway/shared-types';
import { tokenIn } from '../../core/auth/credentials';
import type { Feature } from '../../core/feature';
import { Attempt } from '../../core/http/idempotency';
import { readBody } from '../../core/http/request-body';
import { writerOf } from '../../core/http/route';
import { recognise, type PublicScope, type WorkspaceScope } from '../../core/http/scopes';
import { answerMcp } from './answer-mcp';

/** The token names the workspace. A cookie names none, and is not taken. */
async function enterByToken(outer: PublicScope): Promise<WorkspaceScope> {
  if (!tokenIn(outer.ctx.req))
    throw new Refusal('unauthenticated', 'Send an API token as “Authorization: Bearer”.');
  const scope = await recognise(outer);
  const { workspace_id: workspaceId = '', user_id } = scope.caller;
  const reader = await scope.services.access.readerOf(workspaceId, user_id);
  if (reader.rights.role === null) throw notFound(Workspace.noun);
  return { ...scope, workspaceId, reader, rights: reader.rights };
}

export const mcp: Feature = {
  name: 'MCP',
  routes: [
    {
      method: 'POST',
      path: '/mcp',
      summary: 'The Model Context Protocol, over streamable HTTP',
      isPublic: false,
      sendsFile: true,
      async serve(outer) {
        const { ctx } = outer;
        const scope = await enterByToken(outer);
        const response = await answerMcp(
          { ...scope, ...writerOf(scope, new Attempt()) },
          await readBody(ctx, 'large'),
        );
        ctx.body = await response.text();
        ctx.status = response.status;
        ctx.set(Object.fromEntries(response.headers));
      },
    },
  ],
};
