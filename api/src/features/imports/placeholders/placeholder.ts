import { defineServerEntity, placeholderSchema, rowSchema } from '@slipway/shared-types';
import { z } from 'zod';

const schema = rowSchema({ ...placeholderSchema.shape, is_handing_over: z.boolean() });

/**
 * What only admins know of a placeholder. It has the id of an inactive member, which carries the
 * name. It stays after it is matched, so that later imports go straight to the member.
 */
export type Placeholder = z.infer<typeof schema>;

export const Placeholder = defineServerEntity<Placeholder>({
  name: 'import_placeholder',
  noun: 'Placeholder',
  schema,
});
