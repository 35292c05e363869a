import { z } from 'zod';

/** What a user is mailed about, in every workspace. */
export const mailPreferencesSchema = z.strictObject({
  assignment: z.boolean(),
  mention: z.boolean(),
  comment: z.boolean(),
  issue_completed: z.boolean(),
  state_change: z.boolean(),
  property_change: z.boolean(),
  due_date: z.boolean(),
  intake: z.boolean(),
});
export type MailPreferences = z.infer<typeof mailPreferencesSchema>;

export function everyMail(isOn: boolean): MailPreferences {
  const topics = Object.keys(mailPreferencesSchema.shape);
  return Object.fromEntries(topics.map((topic) => [topic, isOn])) as MailPreferences;
}
