import { z } from 'zod';
import { userRoute } from '../../core/http/route';
import { SILO } from './silo-route';

/** No feature is held back from any workspace. */
function isFeatureOn(): boolean {
  return true;
}

export const featureFlagRoute = userRoute({
  method: 'POST',
  path: `${SILO}/feature-flags`,
  summary: 'Ask whether a feature is on',
  takesTokens: true,
  body: z.object({ flag_key: z.string().optional(), workspace_slug: z.string().optional() }),
  answer: z.object({ value: z.boolean() }),
  handle: async () => ({ value: isFeatureOn() }),
});
