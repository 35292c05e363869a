import { text } from 'node:stream/consumers';
import { listenOnLoopback } from './loopback-server';

export const CLIENT = { id: 'slipway', secret: 'client secret' };

export const PICTURE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** Every tracker has these, and lists them 25 at a time. */
export const PEOPLE = Array.from({ length: 65 }, (_, index) => ({
  number: index + 1,
  name: ['Kim Lee', 'Noor Haddad'][index] ?? `Person ${index + 1}`,
  email: `person${index + 1}@tracker.example`,
}));
export const PEOPLE_A_PAGE = 25;
export const ISSUES_A_PAGE = 2;

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

/** An answer other than 200 with JSON. */
export class Reply {
  constructor(status, body, headers = {}) {
    Object.assign(this, { status, body, headers });
  }
}

function send(response, answer) {
  const { status, body, headers } = answer;
  const isJson = body !== undefined && !Buffer.isBuffer(body);
  response.writeHead(status, { ...(isJson && { 'Content-Type': 'application/json' }), ...headers });
  response.end(isJson ? JSON.stringify(body) : body);
}

/**
 * What the trackers share: tokens that expire and rotate, a rate limit, and a file host on another
 * origin. A subclass has `routes`, by "METHOD /path/{name}", and words its own refusals.
 */
export class Tracker {
  /** Every call so far, with its `route` and its `reply`. */
  calls = [];
  /** The Authorization header of each request to the file host. */
  fileHostSaw = [];
  personalToken = 'personal-token';
  waitSeconds = 0;
  /** How many times tokens were issued. */
  grants = 0;
  accessToken;
  refreshToken;
  rotates = true;
  /** Routes that need no token. */
  open = {};
  #troubles = [];

  async start() {
    this.server = await listenOnLoopback((request, response) => {
      this.#serve(request).then((reply) => send(response, reply));
    });
    this.fileHost = await listenOnLoopback((request, response) => {
      this.fileHostSaw.push(request.headers.authorization);
      send(response, new Reply(200, PICTURE, { 'Content-Type': 'image/png' }));
    });
    this.url = this.server.url;
    return this;
  }

  stop() {
    this.server.stop();
    this.fileHost.stop();
  }

  /** The next call that `matches` gets what `act` gives, or its usual answer if that is nothing. */
  once(matches, act) {
    this.#troubles.push({ matches, act });
  }

  expireTokens() {
    this.accessToken = undefined;
    this.personalToken = `${this.personalToken}-new`;
  }

  /** The next walk of the issues hits the rate limit on its second page, and then its token dies. */
  troubleNextImport() {
    const isLaterPage = (call) => this.isLaterPageOfIssues(call);
    this.once(isLaterPage, () => this.rateLimited());
    this.once(isLaterPage, () => this.expireTokens());
  }

  accepts(authorization) {
    const bearer = this.accessToken && `Bearer ${this.accessToken}`;
    return Boolean(authorization) && [bearer, this.personalHeader()].includes(authorization);
  }

  personalHeader() {
    return `Bearer ${this.personalToken}`;
  }

  /** The user agrees at once. */
  authorize = ({ query: { client_id, redirect_uri, state } }) => {
    if (client_id !== CLIENT.id) return new Reply(400, { error: 'invalid_client' });
    this.redirectUri = redirect_uri;
    const Location = `${redirect_uri}?${new URLSearchParams({ code: 'granted', state })}`;
    return new Reply(302, undefined, { Location });
  };

  grant = ({ body }) => {
    const isGood =
      body.grant_type === 'refresh_token'
        ? body.refresh_token === this.refreshToken
        : body.code === 'granted' && body.redirect_uri === this.redirectUri;
    if (!isGood || body.client_secret !== CLIENT.secret) {
      return new Reply(403, { error: 'invalid_grant', error_description: 'The grant is invalid.' });
    }
    this.grants += 1;
    this.accessToken = `access-${this.grants}`;
    const isNew = this.rotates || body.grant_type !== 'refresh_token';
    if (isNew) this.refreshToken = `refresh-${this.grants}`;
    const refresh_token = isNew ? this.refreshToken : undefined;
    return {
      access_token: this.accessToken,
      refresh_token,
      token_type: 'bearer',
      expires_in: 3600,
    };
  };

  /** The path by which routes are looked up. */
  pathOf(url) {
    return url.pathname;
  }

  async #serve(request) {
    const url = new URL(request.url, this.url);
    const written = await text(request);
    const isJson = request.headers['content-type'] === 'application/json';
    const call = {
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      body: isJson ? JSON.parse(written) : Object.fromEntries(new URLSearchParams(written)),
      authorization: request.headers.authorization,
    };
    const handlers = { ...this.open, ...this.routes };
    for (const route of Object.keys(handlers)) {
      const pattern = new RegExp(`^${route.replaceAll(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`);
      const match = pattern.exec(`${request.method} ${this.pathOf(url)}`);
      if (match && !call.route) Object.assign(call, { route, params: match.groups });
    }
    const answer = await this.#answer(call, handlers[call.route]);
    call.reply = answer instanceof Reply ? answer : new Reply(200, answer);
    this.calls.push(call);
    return call.reply;
  }

  async #answer(call, handle) {
    const index = this.#troubles.findIndex(({ matches }) => matches(call));
    const trouble = index >= 0 && (await this.#troubles.splice(index, 1)[0].act(call));
    if (trouble instanceof Reply) return trouble;
    if (!handle) return new Reply(404, { message: 'There is no such route.' });
    const isLetIn = call.route in this.open || this.accepts(call.authorization, call);
    return isLetIn ? handle(call) : this.turnedAway(call);
  }
}
