import { z } from 'zod';
import { audience } from '../../access/audiences';
import { roleSchema } from '../../access/roles';
import { email } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';

export const invitationSchema = rowSchema({
  email,
  role: roleSchema,
  /** Missing if no mail was asked for, or the server cannot send any. */
  mail_status: z.enum(['owed', 'sent', 'failed']).nullish(),
  mail_error: z.string().nullish(),
});

/** An open invitation. Its token is derived from the instance's secret and is in no row. */
export type Invitation = z.infer<typeof invitationSchema>;

export const Invitation = defineEntity<Invitation>({
  name: 'invitation',
  noun: 'Invitation',
  schema: invitationSchema,
  set: inReferenceSet,
  audiences: () => [audience.admins],
});
