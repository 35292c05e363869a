import { LRUCache } from 'lru-cache';

/**
 * Holds each read from the moment it starts, so that forgetting a key also forgets a read that is
 * under way and may have missed the change. A read that fails or finds nothing is not kept.
 */
export class PromiseCache<Value> {
  private readonly reads: LRUCache<string, Promise<Value>>;

  constructor(max: number, lifeMs?: number) {
    this.reads = new LRUCache({ max, ttl: lifeMs });
  }

  get(key: string, read: () => Promise<Value>): Promise<Value> {
    const known = this.reads.get(key);
    if (known) return known;
    const reading = read();
    const drop = (): boolean => this.reads.peek(key) === reading && this.reads.delete(key);
    this.reads.set(key, reading);
    reading.then((value) => value === undefined && drop(), drop);
    return reading;
  }

  forget(key: string): void {
    this.reads.delete(key);
  }

  clear(): void {
    this.reads.clear();
  }
}
