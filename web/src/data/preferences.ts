import {
  paletteSchema,
  type Palette,
  type Preferences,
  type PreferencesPatch,
} from '@slipway/shared-types';
import { readStoredValue, writeStoredValue } from '../ui/stored-value';
import { getPalette, setThemeChoice, type ThemeChoice } from '../ui/theme';
import { storageName } from './address';
import { request } from './http';

export const PREFERENCES_PATH = '/api/users/me/profile/';

/** The account's theme as this browser last saw it. */
const SEEN_THEME_KEY = storageName('seen-theme');

/** Only a change of the account's theme is followed, so that a choice made offline stays. */
export function followTheme({ theme: { theme, ...colors } }: Preferences): void {
  const seen = JSON.stringify([theme, colors]);
  if (!theme || readStoredValue(SEEN_THEME_KEY, '') === seen) return;
  writeStoredValue(SEEN_THEME_KEY, seen);
  setThemeChoice(theme, paletteSchema.safeParse(colors).data);
}

export function savePreferences(patch: PreferencesPatch): Promise<Preferences> {
  return request('PATCH', PREFERENCES_PATH, patch);
}

/** It holds in this browser at once, and on the account's other devices if the server is reached. */
export function chooseTheme(theme: ThemeChoice, palette: Palette = getPalette()): void {
  setThemeChoice(theme, palette);
  savePreferences({ theme: { theme, ...palette } }).catch((error: unknown) =>
    console.info('The theme holds in this browser only.', error),
  );
}
