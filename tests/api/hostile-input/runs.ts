import { createHash } from 'node:crypto';
import { Socket } from 'node:net';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, vi } from 'vitest';

export const SEED = Number(process.env.HOSTILE_SEED ?? 1);
export const DEPTH = Number(process.env.HOSTILE_DEPTH ?? 1);

/** How many values an input with these fields gets at depth 1. */
export const shareOf = (fields) => 1.5 * Math.sqrt(Math.min(fields.length, 40));

/** The values for one subject. They do not depend on which other tests run. */
export function drawn(subject, arbitrary, count) {
  const seed = createHash('md5').update(`${SEED}:${subject}`).digest().readInt32BE();
  return fc.sample(arbitrary, { seed, numRuns: Math.ceil(count * DEPTH), unbiased: true });
}

/** Stops any connection that is not to this machine before its name is looked up, and fails. */
export function stayOnLoopback() {
  const { connect } = Socket.prototype;
  const stopped = [];
  let spy;
  beforeAll(() => {
    spy = vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (...args) {
      const [first, second] = args.flat();
      const host = first.host ?? (typeof second === 'string' ? second : 'localhost');
      if (['127.0.0.1', 'localhost'].includes(host)) return connect.apply(this, args);
      stopped.push(host);
      throw new Error(`A test may not dial ${host}.`);
    });
  });
  afterAll(() => {
    spy.mockRestore();
    expect(stopped).toEqual([]);
  });
}
