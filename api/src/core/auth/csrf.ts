import type { IncomingMessage, ServerResponse } from 'node:http';
import { Refusal } from '@slipway/shared-types';
import type { Address } from '../config/address';
import { isSameToken, randomToken, type Secret } from '../config/secret';
import type { Cookies } from './cookies';

const COOKIE_LIFE_MS = 365 * 24 * 3600_000;

/** Keeps other sites from acting with a visitor's cookie. */
export class Csrf {
  constructor(
    private readonly secret: Secret,
    private readonly address: Address,
    private readonly cookies: Cookies,
  ) {}

  /** Bound to the sign-in if there is one, and else to a cookie of its own, which outlives sign-ins. */
  issue(request: IncomingMessage, response: ServerResponse): string {
    const known = this.cookies.read(request, 'session') ?? this.cookies.read(request, 'csrf');
    const subject = known ?? randomToken();
    if (!known) this.cookies.write(response, 'csrf', subject, COOKIE_LIFE_MS);
    return this.secret.derive('csrf', subject);
  }

  demandOwnOrigin(request: IncomingMessage): void {
    if (this.address.isOwnOrigin(request)) return;
    throw new Refusal(
      'forbidden',
      `This request comes from another address than ${this.address.url()}. If Slipway is meant to be served there, set PUBLIC_URL to it.`,
    );
  }

  demandToken(request: IncomingMessage, given: unknown = request.headers['x-csrftoken']): void {
    const subjects = [this.cookies.read(request, 'session'), this.cookies.read(request, 'csrf')];
    const isRight = (subject: string | undefined): boolean =>
      subject !== undefined && isSameToken(String(given), this.secret.derive('csrf', subject));
    if (subjects.some(isRight)) return;
    throw new Refusal(
      'forbidden',
      'Send the token from /auth/get-csrf-token/ in the X-CSRFToken header.',
    );
  }
}
