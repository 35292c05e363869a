import { z } from 'zod';
import { color, id, optionalName } from '../fields';

export const paletteSchema = z.strictObject({
  background: color,
  text: color,
  primary: color,
  sidebarBackground: color,
  sidebarText: color,
});
export type Palette = z.infer<typeof paletteSchema>;

export const themeName = z.enum(['light', 'dark', 'system', 'custom']);

/** The order of the colours in a theme's `palette`. */
export const PALETTE_ORDER = paletteSchema.keyof().options;

const themeSchema = paletteSchema.extend({
  theme: themeName,
  palette: z
    .string()
    .regex(
      /^#[0-9a-f]{6}(, ?#[0-9a-f]{6}){4}$/i,
      'must be five colours such as #3f76ff, joined by commas',
    )
    .nullable()
    .describe(`The five colours in one: ${PALETTE_ORDER.join(',')}`),
  darkPalette: z
    .boolean()
    .nullable()
    .describe('Whether the custom theme builds on the dark one. If null, its background decides'),
});

const stepsSchema = z.strictObject({
  profile_complete: z.boolean(),
  workspace_create: z.boolean(),
  workspace_invite: z.boolean(),
  workspace_join: z.boolean(),
});

/** What only its owner sees of an account. The API calls it the profile. */
export const preferencesSchema = z.strictObject({
  role: optionalName,
  use_case: optionalName,
  last_workspace_id: id.nullable(),
  start_of_the_week: z.int().min(0).max(6).describe('0 is Sunday, 1 Monday'),
  /** Without a name, each browser keeps to its own choice. */
  theme: themeSchema.partial(),
  onboarding_step: stepsSchema,
  is_onboarded: z.boolean(),
  is_tour_completed: z.boolean(),
  billing_address_country: optionalName,
  billing_address: optionalName.describe('Kept for clients. Stripe asks for its own'),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const preferencesPatch = preferencesSchema
  .extend({ onboarding_step: stepsSchema.partial() })
  .partial();
export type PreferencesPatch = z.infer<typeof preferencesPatch>;

export function onboardingSteps(areDone: boolean): Preferences['onboarding_step'] {
  return {
    profile_complete: areDone,
    workspace_create: areDone,
    workspace_invite: areDone,
    workspace_join: areDone,
  };
}

export const USUAL_PREFERENCES: Preferences = {
  role: '',
  use_case: '',
  last_workspace_id: null,
  start_of_the_week: 1,
  theme: {},
  onboarding_step: onboardingSteps(false),
  is_onboarded: false,
  is_tour_completed: false,
  billing_address_country: '',
  billing_address: '',
};
