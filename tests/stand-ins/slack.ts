import { createHmac, randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { listenOnLoopback } from './loopback-server';

export const SLACK_APP = {
  SLACK_CLIENT_ID: '1.2',
  SLACK_CLIENT_SECRET: 'client-secret',
  SLACK_SIGNING_SECRET: 'signing-secret',
};

const CHANNEL_PAGES = [[{ id: 'C1', name: 'general' }], [{ id: 'C2', name: 'engine' }]];
const JSON_FIELDS = new Set(['blocks', 'view', 'unfurls']);

/** Slack's consent screen and Web API, with the shapes and limits of its SDK's types. */
export class SlackStandIn {
  /** Who is signed in at the consent screen. Without a user, consent is denied. */
  team = { id: 'T1', name: 'Acme' };
  user = 'UADA';
  /** The calls that have succeeded. */
  calls = [];
  /** Answers to the next posts: an HTTP status, or one of Slack's error codes. */
  troubles = [];
  codes = new Map();

  static async start() {
    const slack = new SlackStandIn();
    return Object.assign(slack, await listenOnLoopback((...call) => slack.serve(...call)));
  }

  callsOf(method) {
    return this.calls.filter((call) => call.method === method);
  }

  postsTo(channel) {
    return this.callsOf('chat.postMessage').filter((call) => call.channel === channel);
  }

  async serve(request, response) {
    const url = new URL(request.url, this.url);
    if (url.pathname === '/oauth/v2/authorize') {
      return response.writeHead(302, { Location: this.consent(url.searchParams) }).end();
    }
    const method = url.pathname.replace('/api/', '');
    const fields = [...new URLSearchParams(await text(request))];
    const args = Object.fromEntries(
      fields.map(([name, value]) => [name, JSON_FIELDS.has(name) ? JSON.parse(value) : value]),
    );
    const trouble = method === 'chat.postMessage' && this.troubles.shift();
    if (typeof trouble === 'number')
      return response.writeHead(trouble, { 'Retry-After': '0' }).end();
    const answer = trouble ? { error: trouble } : this.answer(method, args, request.headers);
    if (!answer.error) this.calls.push({ method, ...args });
    response.setHeader('Content-Type', 'application/json');
    return response.end(JSON.stringify({ ok: !answer.error, ...answer }));
  }

  consent(query) {
    const back = new URL(query.get('redirect_uri'));
    const code = randomUUID();
    const grant = { team: this.team, authed_user: { id: this.user } };
    const token = query.get('scope') && { access_token: `xoxb-${this.team.id}` };
    this.codes.set(code, { ...grant, ...token, redirect_uri: back.href });
    const outcome = this.user ? { code } : { error: 'access_denied' };
    back.search = new URLSearchParams({ ...outcome, state: query.get('state') }).toString();
    return back.href;
  }

  answer(method, args, { authorization }) {
    if (method === 'oauth.v2.access') {
      const grant = this.codes.get(args.code);
      this.codes.delete(args.code);
      if (args.client_secret !== SLACK_APP.SLACK_CLIENT_SECRET)
        return { error: 'bad_client_secret' };
      return grant?.redirect_uri === args.redirect_uri ? grant : { error: 'invalid_code' };
    }
    if (!authorization?.startsWith('Bearer xoxb-')) return { error: 'not_authed' };
    if (method === 'conversations.list') {
      const next_cursor = args.cursor ? '' : 'more';
      return { channels: CHANNEL_PAGES[args.cursor ? 1 : 0], response_metadata: { next_cursor } };
    }
    const known = ['chat.postMessage', 'chat.unfurl', 'views.open', 'auth.revoke'];
    return known.includes(method) ? {} : { error: 'unknown_method' };
  }

  /** Takes a person through the consent screen, and gives the address at which they land. */
  async connect(person, kind, workspaceId, user) {
    this.user = user;
    const { url } = await person.post(`/silo/api/slack/${kind}/auth/url`, { workspaceId });
    const back = new URL((await fetch(url, { redirect: 'manual' })).headers.get('Location'));
    const { headers } = await person.call('GET', back.pathname + back.search);
    return new URL(headers.get('Location'));
  }

  /** Sends a signed request: JSON for events, a form for the others. */
  async send(server, name, payload, { secret = SLACK_APP.SLACK_SIGNING_SECRET, age = 0 } = {}) {
    const form = name === 'commands' ? payload : { payload: JSON.stringify(payload) };
    const body = name === 'events' ? JSON.stringify(payload) : String(new URLSearchParams(form));
    const time = String(Math.floor(Date.now() / 1000) - age);
    const digest = createHmac('sha256', secret).update(`v0:${time}:${body}`).digest('hex');
    const response = await fetch(`${server.url}/silo/api/slack/${name}`, {
      method: 'POST',
      body,
      headers: {
        'Content-Type': `application/${name === 'events' ? 'json' : 'x-www-form-urlencoded'}`,
        'X-Slack-Request-Timestamp': time,
        'X-Slack-Signature': `v0=${digest}`,
      },
    });
    const answer = await response.text();
    return { status: response.status, body: answer && JSON.parse(answer) };
  }
}
