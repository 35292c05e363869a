import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';
import { Octokit } from '@octokit/rest';
import { sign } from '@octokit/webhooks-methods';
import { listenOnLoopback } from './loopback-server';

const EVENTS = createRequire(import.meta.url)('@octokit/webhooks-examples');

export const examplesOf = (event) => EVENTS.find(({ name }) => name === event).examples;
export const exampleOf = (event, action) => examplesOf(event).find((one) => one.action === action);

export const GITHUB_TOKEN = 'github_pat_slipway';
const LOGINS = { [GITHUB_TOKEN]: 'slipway-sync', personal: 'octocat' };
const { repository, issue: ISSUE, comment: COMMENT } = exampleOf('issue_comment', 'created');
export const REPOSITORY = { owner: repository.owner.login, repo: repository.name };

/** Gives the status that Slipway answers with. */
export async function sendGitHubEvent({ webhook_url, secret }, event, payload, asForm = false) {
  const json = JSON.stringify(payload);
  const body = asForm ? String(new URLSearchParams({ payload: json })) : json;
  const headers = {
    'Content-Type': `application/${asForm ? 'x-www-form-urlencoded' : 'json'}`,
    'X-GitHub-Event': event,
    'X-GitHub-Delivery': randomUUID(),
    'X-Hub-Signature-256': await sign(secret, body),
  };
  return (await fetch(webhook_url, { method: 'POST', body, headers })).status;
}

/** GitHub's own example of the action, with some of the pull request's fields replaced. */
export function pullRequestEvent(action, { branch = 'changes', number = 2, ...fields }) {
  const example = exampleOf('pull_request', action);
  const html_url = `${repository.html_url}/pull/${number}`;
  const head = { ...example.pull_request.head, ref: branch };
  return {
    ...example,
    pull_request: { ...example.pull_request, number, html_url, head, ...fields },
  };
}

/** One repository's issues and comments on a GitHub Enterprise Server, shaped as in the examples. */
export class GitHubStandIn {
  issues = [];
  comments = [];
  /** What Slipway has written, such as "POST /issues". */
  writes = [];
  /** The connection that is sent an event for each write, whoever made it. */
  webhook;
  deliveries = [];
  /** Runs after Slipway's next write has taken effect, in place of the answer. */
  insteadOfAnswer;
  /** The status and headers with which every call of Slipway's is refused. */
  refusal;
  lastId = 1000;

  static async start() {
    const github = new GitHubStandIn();
    Object.assign(github, await listenOnLoopback((...call) => github.serve(...call)));
    github.octocat = new Octokit({ baseUrl: `${github.url}/api/v3`, auth: 'personal' }).rest;
    return github;
  }

  async serve(request, response) {
    const { pathname, searchParams } = new URL(request.url, this.url);
    const token = request.headers.authorization?.split(' ')[1];
    const path = pathname.replace('/api/v3', '').replace(`/repos/${repository.full_name}`, '');
    const body = JSON.parse((await text(request)) || '{}');
    const isOurs = token === GITHUB_TOKEN;
    const [status, answer, headers] =
      (isOurs && this.refusal) ||
      this.answer(request.method, path, searchParams, body, LOGINS[token]);
    if (isOurs && request.method !== 'GET' && status < 300) {
      this.writes.push(`${request.method} ${path}`);
      const instead = this.insteadOfAnswer;
      this.insteadOfAnswer = undefined;
      if (instead) return instead();
    }
    response.writeHead(status, { 'Content-Type': 'application/json', ...headers });
    return response.end(JSON.stringify(answer));
  }

  answer(method, path, query, body, login) {
    if (!login) return [401, { message: 'Bad credentials' }];
    const id = Number(/\d+/.exec(path));
    const issue = this.issues.find(({ number }) => number === id);
    const comment = this.comments.find((one) => one.id === id);
    switch (`${method} ${path.replace(/\d+/, 'N')}`) {
      case 'GET /user':
        return [200, { login }];
      case 'GET ':
        return [200, repository];
      case 'GET /issues':
        return [200, pageOf(this.issues, query)];
      case 'GET /issues/comments':
        return [200, pageOf(this.comments, query)];
      case 'POST /issues':
        return [201, this.changed('issues', 'opened', this.addIssue(body, login))];
      case 'PATCH /issues/N':
        return [200, this.changed('issues', 'edited', Object.assign(issue, body))];
      case 'POST /issues/N/comments':
        issue.updated_at = now();
        return [201, this.changed('issue_comment', 'created', this.addComment(id, body, login))];
      case 'PATCH /issues/comments/N':
        return [200, this.changed('issue_comment', 'edited', Object.assign(comment, body))];
      case 'DELETE /issues/comments/N':
        this.comments = this.comments.filter((one) => one !== comment);
        return [204, void this.changed('issue_comment', 'deleted', comment)];
      default:
        return [404, { message: 'Not Found' }];
    }
  }

  addIssue(fields, login = 'octocat') {
    const number = this.issues.length + 1;
    const html_url = `${repository.html_url}/issues/${number}`;
    const own = { id: ++this.lastId, number, html_url, body: null, updated_at: now() };
    this.issues.push({ ...ISSUE, ...own, user: { ...ISSUE.user, login }, ...fields });
    return this.issues.at(-1);
  }

  addComment(number, fields, login = 'octocat') {
    const own = {
      id: ++this.lastId,
      issue_url: `${repository.url}/issues/${number}`,
      updated_at: now(),
    };
    this.comments.push({ ...COMMENT, ...own, user: { ...COMMENT.user, login }, ...fields });
    return this.comments.at(-1);
  }

  changed(event, action, row) {
    row.updated_at = now();
    const payload = {
      ...exampleOf(event, action),
      [event === 'issues' ? 'issue' : 'comment']: row,
    };
    if (this.webhook) this.deliveries.push(sendGitHubEvent(this.webhook, event, payload));
    return row;
  }
}

/** GitHub's times are whole seconds. */
function now() {
  return new Date().toISOString().replace(/\.\d+Z$/, 'Z');
}

function pageOf(rows, query) {
  const [size, page] = [Number(query.get('per_page')), Number(query.get('page'))];
  return rows
    .filter((row) => row.updated_at >= query.get('since'))
    .filter((row) => query.get('state') === 'all' || row.state !== 'closed')
    .toSorted((a, b) => a.updated_at.localeCompare(b.updated_at))
    .slice((page - 1) * size, page * size);
}
