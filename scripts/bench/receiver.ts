import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** What the benchmark's servers need in order to reach the receiver. */
export const BENCH_SETTINGS = { RATE_LIMITS: 'off', OUTBOUND_ALLOW: '127.0.0.1' };

const awaited = new Map<string, () => void>();
let deliveries = 0;

const server = createServer(async (request, response) => {
  const body = await text(request).catch(() => '');
  deliveries += 1;
  response.end();
  for (const [word, resolve] of awaited) if (body.includes(word)) resolve();
});
await once(server.listen(0, '127.0.0.1').unref(), 'listening');

/** Where every seeded workspace's webhook is delivered. */
export const receiver = {
  url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
  count: (): number => deliveries,
  async hears(word: string): Promise<void> {
    await new Promise<void>((resolve) => awaited.set(word, resolve));
    awaited.delete(word);
  },
};
