import { createHash } from 'node:crypto';
import { derivedId } from '@slipway/shared-types';

/** Every choice of a run comes from here, so its seed repeats it. */
export class Random {
  drawn = 0;

  constructor(seed) {
    this.seed = seed;
  }

  next() {
    return (
      createHash('md5')
        .update(`${this.seed}:${(this.drawn += 1)}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }

  chance(share) {
    return this.next() < share;
  }

  pick(items) {
    return items[Math.floor(this.next() * items.length)];
  }

  /** From `[weight, item]` pairs. */
  weighted(pairs) {
    let point = this.next() * pairs.reduce((sum, [weight]) => sum + weight, 0);
    return pairs.find(([weight]) => (point -= weight) < 0)[1];
  }

  id() {
    return derivedId('simulation', this.seed, (this.drawn += 1));
  }
}
