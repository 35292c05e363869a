import { LIMITS } from '@slipway/shared-types';

const COPY = ' (copy)';

/** A title at the limit gives up its end, but never half a character. */
export function copyTitle(name: string): string {
  return name.slice(0, LIMITS.name - COPY.length).replace(/\p{Surrogate}$/u, '') + COPY;
}
