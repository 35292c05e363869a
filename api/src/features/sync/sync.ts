import { can } from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { workspaceRoute } from '../../core/http/route';

export const sync: Feature = {
  name: 'Sync',
  routes: [
    workspaceRoute({
      method: 'GET',
      path: '/sets/{set}',
      summary: 'Read one chunk of a named set of rows, with the position in the feed to go on from',
      permission: can.readWorkspace,
      query: z.strictObject({
        chunk: z.coerce.number().int().min(0).optional().describe('The last one, if left out'),
      }),
      answer: z.object({
        seq: z.int(),
        epoch: z.string(),
        audiences: z.array(z.string()),
        chunks: z.array(z.int()),
        rows: z.record(z.string(), z.array(z.looseObject({ id: z.string() }))),
      }),
      async handle({ services, workspaceId, caller, param, query }) {
        return Buffer.from(
          await services.sets.read(workspaceId, caller.user_id, param('set'), query.chunk),
        );
      },
    }),
  ],
};
