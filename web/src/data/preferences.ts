import type { Preferences, PreferencesPatch } from '@slipway/shared-types';
import { errorMessage } from '../ui/error-message';
import { readStoredValue, writeStoredValue } from '../ui/stored-value';
import { getCustomTheme, setThemeChoice, type ThemeChoice } from '../ui/theme';
import { toast } from '../ui/toast';
import { storageName } from './address';
import { failingAs, request } from './http';

export const PREFERENCES_PATH = '/api/users/me/profile/';

/** The account's theme as this browser last saw it. */
const SEEN_THEME_KEY = storageName('seen-theme');

/** Only a change of the account's theme is followed, so that a choice made offline stays. */
export function followTheme({ theme: { theme, palette: _joined, ...custom } }: Preferences): void {
  const seen = JSON.stringify([theme, custom]);
  if (!theme || readStoredValue(SEEN_THEME_KEY, '') === seen) return;
  writeStoredValue(SEEN_THEME_KEY, seen);
  setThemeChoice(theme, { ...getCustomTheme(), ...custom });
}

export function savePreferences(patch: PreferencesPatch): Promise<Preferences> {
  return failingAs('Failed to update user profile', request('PATCH', PREFERENCES_PATH, patch));
}

/** It holds in this browser at once, and on the account's other devices if the server is reached. */
export function chooseTheme(theme: ThemeChoice, custom = getCustomTheme()): void {
  setThemeChoice(theme, custom);
  request('PATCH', PREFERENCES_PATH, { theme: { theme, ...custom } }).catch((error: unknown) =>
    toast({
      kind: 'error',
      message: 'Failed to update user profile theme',
      detail: `${errorMessage(error)} The theme holds in this browser only.`,
      key: 'theme',
    }),
  );
}
