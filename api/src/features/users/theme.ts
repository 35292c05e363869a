import { PALETTE_ORDER, type Preferences } from '@slipway/shared-types';

type Theme = Preferences['theme'];

/** Only the five colours are stored, so `palette` cannot come to differ from them. */
export function themeAnswer(stored: Theme = {}): Theme {
  const colors = PALETTE_ORDER.map((name) => stored[name]);
  return { darkPalette: null, ...stored, palette: colors.every(Boolean) ? colors.join() : null };
}

/** A caller may send a whole theme back with a colour changed in either place: the change wins. */
export function themeToStore({ palette, ...given }: Theme, stored: Theme): Theme {
  const listed = palette?.split(/, ?/) ?? [];
  const theme = { ...given };
  for (const [index, name] of PALETTE_ORDER.entries()) {
    const isChangedByName = given[name] !== undefined && given[name] !== stored[name];
    if (listed[index] && !isChangedByName) theme[name] = listed[index];
  }
  return theme;
}
