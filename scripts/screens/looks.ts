export interface Look {
  name: string;
  theme: 'light' | 'dark';
  size: { width: number; height: number };
}

export const WIDE = { width: 1440, height: 860 };
const NARROW = { width: 390, height: 800 };

/** Each differs from the one before in one thing only. */
export const LOOKS: Look[] = [
  { name: 'wide-light', theme: 'light', size: WIDE },
  { name: 'wide-dark', theme: 'dark', size: WIDE },
  { name: 'narrow-dark', theme: 'dark', size: NARROW },
  { name: 'narrow-light', theme: 'light', size: NARROW },
];

export function pictureName(screen: string, look: Look): string {
  return `${screen}.${look.name}.png`;
}
