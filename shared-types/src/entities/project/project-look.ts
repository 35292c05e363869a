import { z } from 'zod';
import { color, id } from '../../fields';
import { emoji } from '../reaction/emoji';

export const projectIconName = z.enum([
  'box',
  'rocket',
  'target',
  'flag',
  'star',
  'heart',
  'zap',
  'flame',
  'code',
  'bug',
  'database',
  'server',
  'cloud',
  'smartphone',
  'globe',
  'shield',
  'palette',
  'megaphone',
  'cart',
  'wallet',
  'chart',
  'book',
  'users',
  'wrench',
]);
export type ProjectIconName = z.infer<typeof projectIconName>;

export const logoProps = z.discriminatedUnion(
  'in_use',
  [
    z.strictObject({ in_use: z.literal('emoji'), emoji: z.strictObject({ value: emoji }) }),
    z.strictObject({
      in_use: z.literal('icon'),
      icon: z.strictObject({ name: projectIconName, color }),
    }),
  ],
  'must be “emoji” or “icon”',
);
export type LogoProps = z.infer<typeof logoProps>;

export const builtInCover = z.enum([
  'lagoon',
  'dusk',
  'ember',
  'meadow',
  'orchid',
  'slate',
  'dots',
  'stripes',
  'grid',
]);
export type BuiltInCover = z.infer<typeof builtInCover>;

export const coverImage = z.union(
  [builtInCover, id],
  `must be the id of an uploaded cover, or one of ${builtInCover.options.join(', ')}`,
);

export function isUploadedCover(cover: string | null): boolean {
  return id.safeParse(cover).success;
}

export const COVER_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'] as const;
