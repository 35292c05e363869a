/** The `--color-avatar-*` tokens as hex, which is the only form editor carets accept. */
export const AVATAR_COLORS = [
  '#7c3aed',
  '#0369a1',
  '#be185d',
  '#b45309',
  '#0f766e',
  '#4f46e5',
  '#4d7c0f',
  '#a21caf',
] as const;

/** A stable hex colour for an id. White text on it meets WCAG AA. */
export function avatarColor(id: string): string {
  let hash = 0;
  for (let index = 0; index < id.length; index += 1) {
    hash = (hash * 31 + id.charCodeAt(index)) % 1_000_003;
  }
  return AVATAR_COLORS[hash % AVATAR_COLORS.length] ?? AVATAR_COLORS[0];
}
