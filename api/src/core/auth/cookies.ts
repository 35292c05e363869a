import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Address } from '../config/address';
import type { Secret } from '../config/secret';

/** `flow` ties a sign-in that takes several requests to its browser. */
type CookieKind = 'session' | 'csrf' | 'flow';

/** Our cookies. Each holds a random token, and none is for scripts. */
export class Cookies {
  /** Cookies ignore ports, so two instances on one host need different names. */
  private readonly suffix: string;

  constructor(
    secret: Secret,
    private readonly address: Address,
  ) {
    this.suffix = secret.derive('cookie name').slice(0, 8);
  }

  read(request: IncomingMessage, kind: CookieKind): string | undefined {
    const pattern = new RegExp(`(?:^|;\\s*)${this.nameOf(kind)}=([0-9a-f]{64})(?:;|$)`);
    return pattern.exec(request.headers.cookie ?? '')?.[1];
  }

  /** A life of zero removes the cookie. */
  write(response: ServerResponse, kind: CookieKind, token: string, lifeMs: number): void {
    const parts = [
      `${this.nameOf(kind)}=${token}`,
      `Path=${this.address.basePath || '/'}`,
      `Max-Age=${Math.floor(lifeMs / 1000)}`,
      'HttpOnly',
      'SameSite=Lax',
      ...(this.address.isSecure ? ['Secure'] : []),
    ];
    response.appendHeader('Set-Cookie', parts.join('; '));
  }

  nameOf(kind: CookieKind): string {
    return `slipway_${kind}_${this.suffix}`;
  }
}
