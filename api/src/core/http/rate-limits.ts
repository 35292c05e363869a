import { AUTH_ERROR, Refusal } from '@slipway/shared-types';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import type { Cluster } from '../cluster/cluster';

/** So many in so many seconds. Those by address leave room for an office of 60 behind one. */
const LIMITS = {
  /** By address: calls that name no user. */
  anonymous: { points: 3000, duration: 60 },
  /** By address: attempts to sign up or in. */
  signIn: { points: 300, duration: 60 },
  /** By address and account: attempts since the last right password. */
  password: { points: 10, duration: 300 },
  /** By account, from all addresses together: attempts at a password or a second factor. */
  account: { points: 50, duration: 900 },
  /** By recipient: mails with a code or a link to reset the password. */
  mail: { points: 10, duration: 3600 },
  /** By address: crashes of the app, each of which is a line in the log. */
  crash: { points: 60, duration: 60 },
  /** By address, and by form: requests sent through intake forms. */
  formSender: { points: 60, duration: 600 },
  form: { points: 300, duration: 3600 },
  /** By user: questions, titles and rewritings asked of the model. */
  assistant: { points: 120, duration: 600 },
  /** By user, or by service token. */
  api: { points: 6000, duration: 60 },
  /** By user: messages and mutations on the feed. */
  feed: { points: 12_000, duration: 60 },
};

type LimitName = keyof typeof LIMITS;

export class RateLimited extends Refusal {
  constructor(readonly seconds: number) {
    super('rate_limited', `Too many requests. Try again in ${seconds} seconds.`, {
      error_code: AUTH_ERROR.RATE_LIMIT_EXCEEDED,
    });
  }
}

/** Counted in Redis for all servers together; without it, or while it is away, by each server. */
export class RateLimits {
  private readonly limiters = new Map<string, RateLimiterMemory | RateLimiterRedis>();

  constructor(isOn: boolean, cluster?: Cluster) {
    if (!isOn) return;
    for (const [name, limit] of Object.entries(LIMITS)) {
      const own = new RateLimiterMemory(limit);
      const shared =
        cluster &&
        new RateLimiterRedis({
          ...limit,
          storeClient: cluster.redis,
          keyPrefix: `${cluster.prefix}:limit:${name}`,
          insuranceLimiter: own,
        });
      this.limiters.set(name, shared ?? own);
    }
  }

  async spend(name: LimitName, key: string, cost = 1): Promise<void> {
    try {
      await this.limiters.get(name)?.consume(key, cost);
    } catch (error) {
      throw error instanceof RateLimiterRes
        ? new RateLimited(Math.ceil(error.msBeforeNext / 1000))
        : error;
    }
  }

  /** What is left, and when it is filled again, in seconds since 1970. Nothing while limits are off. */
  async allowance(
    name: LimitName,
    key: string,
  ): Promise<{ remaining: number; reset: number } | undefined> {
    const state = await this.limiters.get(name)?.get(key);
    if (!state) return undefined;
    const reset = Math.ceil((Date.now() + state.msBeforeNext) / 1000);
    return { remaining: state.remainingPoints, reset };
  }

  async reset(name: LimitName, key: string): Promise<void> {
    await this.limiters.get(name)?.delete(key);
  }
}
