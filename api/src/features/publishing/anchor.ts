import { randomBytes } from 'node:crypto';

/** Only the server draws one. A caller who chose it could take over a link that was withdrawn. */
export function newAnchor(): string {
  return randomBytes(16).toString('hex');
}
