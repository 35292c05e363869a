import { useSyncExternalStore } from 'react';
import { readStoredValue, subscribeToStoredValues, writeStoredValue } from './stored-value';

export type Theme = 'light' | 'dark';
export type ThemeChoice = Theme | 'system';

const STORAGE_KEY = 'slipway.theme';
const DARK_QUERY = '(prefers-color-scheme: dark)';

function isThemeChoice(value: unknown): value is ThemeChoice {
  return value === 'light' || value === 'dark' || value === 'system';
}

/** What the user chose, which may be to follow the system. */
export function getThemeChoice(): ThemeChoice {
  return readStoredValue<ThemeChoice>(STORAGE_KEY, 'system', isThemeChoice);
}

/** The theme on screen. */
export function getTheme(): Theme {
  const choice = getThemeChoice();
  if (choice !== 'system') return choice;
  return matchMedia(DARK_QUERY).matches ? 'dark' : 'light';
}

/** Switches the theme in every tab and remembers it. */
export function setThemeChoice(choice: ThemeChoice): void {
  writeStoredValue(STORAGE_KEY, choice);
}

function subscribe(listener: () => void): () => void {
  const media = matchMedia(DARK_QUERY);
  const unsubscribe = subscribeToStoredValues(listener);
  media.addEventListener('change', listener);
  return () => {
    unsubscribe();
    media.removeEventListener('change', listener);
  };
}

/** Keeps `<html data-theme>` in step with the choice. Call it once, before the first render. */
export function startTheme(): () => void {
  function apply(): void {
    document.documentElement.dataset.theme = getTheme();
  }
  apply();
  return subscribe(apply);
}

/** The user's choice, the theme it results in, and the setter. */
export function useTheme(): {
  choice: ThemeChoice;
  theme: Theme;
  setChoice: typeof setThemeChoice;
} {
  const choice = useSyncExternalStore(subscribe, getThemeChoice);
  const theme = useSyncExternalStore(subscribe, getTheme);
  return { choice, theme, setChoice: setThemeChoice };
}
