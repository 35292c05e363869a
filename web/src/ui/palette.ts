export const USUAL_PALETTE = {
  background: '#fffdf7',
  text: '#1f2933',
  primary: '#5b3cc4',
  sidebarBackground: '#f3efe4',
  sidebarText: '#1f2933',
};

export type Palette = typeof USUAL_PALETTE;

export function isPalette(value: unknown): value is Palette {
  const colors = new Map(Object.entries(value ?? {}));
  return Object.keys(USUAL_PALETTE).every((name) =>
    /^#[0-9a-f]{6}$/i.test(String(colors.get(name))),
  );
}

/** As WCAG defines it, from 0 for black to 1 for white. */
function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => {
    const share = Number.parseInt(color.slice(at, at + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(a: string, b: string): number {
  const [darker = 0, lighter = 0] = [luminance(a), luminance(b)].toSorted((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

export function isDark(color: string): boolean {
  return contrast(color, '#ffffff') > contrast(color, '#000000');
}

function shades(text: string, background: string): string {
  const mixed = (share: number): string => `color-mix(in srgb, ${text} ${share}%, ${background})`;
  return `--main:${text};--second:${mixed(80)};--third:${mixed(70)};--third-on-tint:${mixed(74)};--surface:${background};--raised:${background};--hover:${mixed(6)};--line:${mixed(12)};--line-strong:${mixed(26)};--app:${mixed(3)};`;
}

/** Five colours give all the others. Paper keeps the light theme. */
export function paletteStyles(palette: Palette): string {
  const { background, text, primary, sidebarBackground, sidebarText } = palette;
  const accent = `--accent:${primary};--on-accent:${isDark(primary) ? '#ffffff' : '#000000'};--selection:color-mix(in srgb, ${primary} 12%, ${background});`;
  return `@media screen {
    html:root {${shades(text, background)}${accent}}
    [data-shell] {background:${sidebarBackground}}
    [data-sidebar] {${shades(sidebarText, sidebarBackground)}color:${sidebarText}}
  }`;
}
