import type { Page } from '@slipway/shared-types';

export const UNTITLED = 'Untitled';

export function pageTitle(page: Page): string {
  return page.name || UNTITLED;
}
