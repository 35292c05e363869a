import { can, flagSchema } from '@slipway/shared-types';
import { z } from 'zod';
import { userRoute } from '../../core/http/route';
import { enterWorkspace } from '../../core/http/scopes';
import { SILO } from './silo-route';

export const featureFlagRoute = userRoute({
  method: 'POST',
  path: `${SILO}/feature-flags`,
  summary: 'Ask whether a workspace’s plan has a feature. An unknown flag stands for the importers',
  takesTokens: true,
  body: z.object({ flag_key: z.string().optional(), workspace_slug: z.string().optional() }),
  answer: z.object({ value: z.boolean() }),
  async handle(request) {
    const { flag_key, workspace_slug } = request.body;
    if (!workspace_slug) return { value: !request.services.settings.BILLING };
    const { rights } = await enterWorkspace({ ...request, param: () => workspace_slug });
    return { value: can.use(rights, flagSchema.catch('IMPORTERS').parse(flag_key)) };
  },
});
