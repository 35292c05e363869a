import { PUBLIC_PATH } from '@slipway/shared-types';

export function publicPath(anchor: string): string {
  return `${PUBLIC_PATH}/${encodeURIComponent(anchor)}`;
}
