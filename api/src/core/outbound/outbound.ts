import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, buildConnector, fetch, type RequestInit, type Response } from 'undici';
import { perServer, type Services } from '../services';
import { mayDial } from './allow-list';

export type { RequestInit as OutboundRequest, Response as OutboundResponse };

/** The request got no answer. The message is a sentence for the user that names the cause. */
export class OutboundError extends Error {}

/** Trying again will not help until the operator lists the address. */
export class AddressRefused extends OutboundError {
  constructor(host: string) {
    super(`${host} is a private address. The server’s operator can list it in OUTBOUND_ALLOW.`);
  }
}

/** Checks the addresses that the socket is about to dial, so a name cannot change in between. */
function guardedLookup(allowed: readonly string[]): LookupFunction {
  return (host, options, done) => {
    lookup(host, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const open = found.filter(({ address }) => mayDial(host, address, allowed));
      const [first] = open;
      if (!first) return done(new AddressRefused(host), []);
      return options.all ? done(null, open) : done(null, first.address, first.family);
    });
  };
}

const agentOf = perServer(({ settings: { OUTBOUND_ALLOW: allowed } }) => {
  const connect = buildConnector({ lookup: guardedLookup(allowed) });
  return new Agent({
    connect(options, done) {
      const { hostname } = options;
      if (isIP(hostname) && !mayDial(hostname, hostname, allowed)) {
        return done(new AddressRefused(hostname), null);
      }
      return connect(options, done);
    },
  });
});

function explain(error: unknown, host: string): OutboundError {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  if (cause instanceof OutboundError) return cause;
  if (!(cause instanceof Error)) return new OutboundError(`${host} could not be reached.`);
  if (cause.name === 'TimeoutError') return new OutboundError(`${host} did not answer in time.`);
  const reason = cause.message || ('code' in cause ? String(cause.code) : cause.name);
  return new OutboundError(`${host} could not be reached: ${reason}.`, { cause });
}

/** `fetch` for every address that a user may have chosen. Each redirect is checked as well. */
export async function outbound(
  services: Services,
  url: string | URL,
  request: RequestInit = {},
): Promise<Response> {
  const { protocol, host } = new URL(url);
  if (!/^https?:$/.test(protocol)) throw new OutboundError(`${protocol} is not a web address.`);
  try {
    return await fetch(url, { ...request, dispatcher: agentOf(services) });
  } catch (error) {
    throw explain(error, host);
  }
}
