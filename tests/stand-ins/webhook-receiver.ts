import { createHmac, timingSafeEqual } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { runInNewContext } from 'node:vm';
import { onTestFinished } from 'vitest';
import { listenOnLoopback } from './loopback-server';

/** Someone's endpoint for webhooks, which keeps what it is sent. It ends with the test. */
export class WebhookReceiver {
  requests = [];
  /** What it answers. With null it never does. */
  status = 200;

  static async start() {
    const receiver = new WebhookReceiver();
    const { url, stop } = await listenOnLoopback(async (request, response) => {
      const raw = await text(request);
      const { status } = receiver;
      receiver.requests.push({ raw, headers: request.headers, body: JSON.parse(raw) });
      if (status) response.writeHead(status, { Location: '/elsewhere' }).end(`Answer ${status}`);
    });
    onTestFinished(stop);
    return Object.assign(receiver, { url: `${url}/hook`, stop });
  }

  /** Each request as "event action field". */
  get heard() {
    return this.requests.map(({ body: { event, action, activity } }) =>
      [event, action, activity.field].join(' ').trim(),
    );
  }
}

const MANUAL = readFileSync(new URL('../../docs/integrating.md', import.meta.url), 'utf8');
const [SIGNATURE_CHECK] = /const expected = [^`]+/.exec(MANUAL);

/** By the code that the manual gives. */
export function isSignedWith(secret, { raw, headers }) {
  const given = { createHmac, timingSafeEqual, Buffer, secret, rawBody: raw, request: { headers } };
  const isGenuine = runInNewContext(`${SIGNATURE_CHECK}; isGenuine`, given);
  return isGenuine && headers['x-plane-signature'] === headers['x-slipway-signature'];
}
