import { useSyncExternalStore } from 'react';
import { isDark, isPalette, paletteStyles, USUAL_PALETTE, type Palette } from './palette';
import { readStoredValue, subscribeToStoredValues, writeStoredValue } from './stored-value';

export type Theme = 'light' | 'dark';
export type ThemeChoice = Theme | 'system' | 'custom';
export type CustomTheme = Palette & { darkPalette: boolean | null };

const STORAGE_KEY = 'slipway.theme';
const PALETTE_KEY = 'slipway.palette';
const DARK_PALETTE_KEY = 'slipway.dark-palette';
const DARK_QUERY = '(prefers-color-scheme: dark)';

function isThemeChoice(value: unknown): value is ThemeChoice {
  return ['light', 'dark', 'system', 'custom'].includes(String(value));
}

/** What the user chose, which may be to follow the system. */
function getThemeChoice(): ThemeChoice {
  return readStoredValue<ThemeChoice>(STORAGE_KEY, 'system', isThemeChoice);
}

/** The colours of the custom theme. */
function getPalette(): Palette {
  return readStoredValue(PALETTE_KEY, USUAL_PALETTE, isPalette);
}

/** Whether the custom theme builds on the dark one. Null leaves that to its background. */
function getDarkPalette(): boolean | null {
  return readStoredValue<boolean | null>(DARK_PALETTE_KEY, null);
}

export function getCustomTheme(): CustomTheme {
  return { ...getPalette(), darkPalette: getDarkPalette() };
}

/** The theme on screen. */
function getTheme(): Theme {
  const choice = getThemeChoice();
  if (choice === 'custom')
    return (getDarkPalette() ?? isDark(getPalette().background)) ? 'dark' : 'light';
  if (choice !== 'system') return choice;
  return matchMedia(DARK_QUERY).matches ? 'dark' : 'light';
}

/** Switches the theme in every tab and remembers it. */
export function setThemeChoice(choice: ThemeChoice, custom?: CustomTheme): void {
  if (custom) {
    const { darkPalette, ...palette } = custom;
    writeStoredValue(PALETTE_KEY, palette);
    writeStoredValue(DARK_PALETTE_KEY, darkPalette);
  }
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
  const sheet = document.head.appendChild(document.createElement('style'));
  function apply(): void {
    document.documentElement.dataset.theme = getTheme();
    const styles = getThemeChoice() === 'custom' ? paletteStyles(getPalette()) : '';
    if (sheet.textContent !== styles) sheet.textContent = styles;
  }
  apply();
  return subscribe(apply);
}

/** The user's choice, and the theme that it results in. */
export function useTheme(): { choice: ThemeChoice; theme: Theme } {
  const choice = useSyncExternalStore(subscribe, getThemeChoice);
  const theme = useSyncExternalStore(subscribe, getTheme);
  return { choice, theme };
}
