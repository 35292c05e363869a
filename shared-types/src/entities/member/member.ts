import { z } from 'zod';
import { audience } from '../../access/audiences';
import { roleSchema } from '../../access/roles';
import { email, name, optionalName, timeZone } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';

export const profileSchema = z.object({
  display_name: name,
  first_name: optionalName,
  last_name: optionalName,
  /** An account of the demo workspace: nobody real. */
  is_fictional: z.boolean(),
  /** Paths on this server. */
  avatar_url: z.string().nullish(),
  cover_image_url: z.string().nullish(),
  /** Without one, that of the browser at hand. */
  user_timezone: timeZone.nullish(),
  /** The account cannot sign in. It keeps its places, for the day that it comes back. */
  is_deactivated: z.boolean().optional(),
});
export type Profile = z.infer<typeof profileSchema>;

export const memberSchema = rowSchema({
  ...profileSchema.shape,
  role: roleSchema,
  is_bot: z.boolean(),
  /** Someone whom an import names, and who has no account. Such a member is not active. */
  is_placeholder: z.boolean().optional(),
  /** False after removal. The row stays so that their past work keeps its name. */
  is_active: z.boolean(),
});

/** A user in a workspace. Its id is the user's id. */
export type Member = z.infer<typeof memberSchema>;

export const Member = defineEntity<Member>({
  name: 'member',
  noun: 'Member',
  schema: memberSchema,
  set: inReferenceSet,
  audiences: () => [audience.workspace],
  grantsTo: (member) => member.id,
});

const contactSchema = rowSchema({ email });

/** A member's address, apart from the member because guests may not see it. */
export type MemberContact = z.infer<typeof contactSchema>;

export const MemberContact = defineEntity<MemberContact>({
  name: 'member_contact',
  noun: 'Member',
  schema: contactSchema,
  set: inReferenceSet,
  audiences: (contact) => [audience.staff, audience.user(contact.id)],
});
