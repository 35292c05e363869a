import { foldText } from '@slipway/shared-types/fold-text';

const LONGEST_SLUG = 48;

/** An address for a workspace of this name. Empty if the name has no Latin letter or digit. */
export function suggestSlug(name: string): string {
  return foldText(name)
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, LONGEST_SLUG)
    .replace(/^-|-$/g, '');
}
