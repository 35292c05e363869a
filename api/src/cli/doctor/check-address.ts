import { once } from 'node:events';
import { DOCUMENTS_PATH, FEED_PATH } from '@slipway/realtime';
import { WebSocket } from 'ws';
import { Cookies } from '../../core/auth/cookies';
import type { Address } from '../../core/config/address';
import type { Secret } from '../../core/config/secret';
import { causeOf, failed, ok, type Finding } from './finding';

const PATIENCE_MS = 10_000;

async function ask(url: string, accept = 'application/json'): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const answer = await fetch(url, { signal, redirect: 'manual', headers: { accept } });
  await answer.body?.cancel();
  if (answer.ok) return answer;
  const target = answer.headers.get('Location');
  throw new Error(`${url} ${target ? `redirects to ${target}` : `answers ${answer.status}`}`);
}

/** A cookie's name derives from the secret, which tells this Slipway from any other. */
export async function checkAddress(address: Address, secret: Secret | undefined): Promise<Finding> {
  const url = address.url();
  try {
    await ask(address.url('/readyz'));
    const { headers } = await ask(address.url('/auth/get-csrf-token/'));
    const cookies = headers.getSetCookie().join();
    if (secret && !cookies.includes(new Cookies(secret, address).nameOf('csrf'))) {
      return failed(
        `${url} leads to something other than this Slipway, or its cookies are dropped.`,
      );
    }
    await ask(address.url('/'), 'text/html');
    return ok(`${url} serves the app and the API.`);
  } catch (error) {
    return failed(
      `${url} does not serve Slipway: ${causeOf(error)}. Check that the server runs, and PUBLIC_URL and the proxy.`,
    );
  }
}

/** Why a WebSocket does not carry data both ways, if it does not. */
async function faultOfSocket(url: string): Promise<string | undefined> {
  const socket = new WebSocket(url.replace(/^http/, 'ws'), { origin: new URL(url).origin });
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    await once(socket, 'open', { signal });
    socket.ping();
    await once(socket, 'pong', { signal });
    return undefined;
  } catch (error) {
    return signal.aborted ? 'no answer' : causeOf(error);
  } finally {
    socket.on('error', () => undefined).terminate();
  }
}

export async function checkSockets(address: Address): Promise<Finding> {
  const paths = [`${FEED_PATH}?EIO=4&transport=websocket`, `${DOCUMENTS_PATH}/`];
  const faults = await Promise.all(
    paths.map(async (path) => {
      const fault = await faultOfSocket(address.url(path));
      return fault ? [`${path.replace(/\?.*/, '')} (${fault})`] : [];
    }),
  );
  if (faults.flat().length === 0) return ok('The feed’s and the editor’s WebSockets both open.');
  return failed(
    `No WebSocket opens at ${faults.flat().join(' or ')}. The proxy must pass the Upgrade and Connection headers on.`,
  );
}
