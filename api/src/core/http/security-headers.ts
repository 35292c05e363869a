import type { Address } from '../config/address';

const HALF_A_YEAR_SECONDS = 180 * 24 * 3600;

/** On every answer. The app's pages and uploaded files replace the policy with their own. */
export function securityHeaders({ isSecure }: Pick<Address, 'isSecure'>): Map<string, string> {
  const headers = new Map([
    ['Content-Security-Policy', "default-src 'none'; frame-ancestors 'none'"],
    ['X-Content-Type-Options', 'nosniff'],
    ['Referrer-Policy', 'same-origin'],
    ['Permissions-Policy', 'camera=(), microphone=(), geolocation=()'],
  ]);
  if (isSecure) headers.set('Strict-Transport-Security', `max-age=${HALF_A_YEAR_SECONDS}`);
  return headers;
}
