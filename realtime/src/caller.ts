import type { IncomingMessage } from 'node:http';
import { Refusal } from '@slipway/shared-types';

/** Who is on the other end of a socket. */
export interface Caller {
  user_id: string;
  /** Names the sign-in or the API token, so that revoking it closes its sockets. */
  credential_id: string;
  /** The one workspace that an API token is good for. */
  workspace_id?: string;
  /** An API token that may change nothing. */
  is_read_only?: boolean;
  /** An API token whose calls are counted apart from its owner's. */
  is_service?: boolean;
}

/** Throws a refusal unless the request's cookie or headers, or the token, name a user. */
export type Authenticate = (request: IncomingMessage, token?: string) => Promise<Caller>;

/** Takes a fault that no client caused. */
export type ReportFault = (error: unknown) => void;

/** What a client is told of an error: its own reason, or else to try again. */
export function refusalFor(error: unknown, report: ReportFault): Refusal {
  if (error instanceof Refusal) return error;
  report(error);
  return new Refusal('unavailable', 'The server cannot do this at the moment. Try again shortly.');
}
