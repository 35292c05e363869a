import { COMPONENTS, FIELDS, issuesOf, PRIORITIES, STATUSES, usersOf } from './jira-project';
import { ISSUES_A_PAGE, PEOPLE_A_PAGE, PICTURE, Reply, Tracker } from './tracker';

const NESTED = 20;
const PROJECTS = [
  { id: '100', key: 'ABC', name: 'Alphabet' },
  { id: '101', key: 'OPS', name: 'Operations' },
];

/** Its script must never run. */
export const SVG_AVATAR = Buffer.from(
  `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48">
    <script>document.documentElement.id = 'ran'</script>
    <rect width="48" height="48" fill="#f59e0b"/><circle cx="24" cy="24" r="12" fill="#fff"/>
  </svg>`,
);

const siteAvatar = () => new Reply(200, PICTURE, { 'Content-Type': 'image/png' });

/** Operations has none. */
function projectAvatar(id) {
  if (id !== '100') return new Reply(404, { errorMessages: ['There is no such avatar.'] });
  return new Reply(200, SVG_AVATAR, { 'Content-Type': 'image/svg+xml;charset=UTF-8' });
}

function paged(name, items, query, most) {
  const startAt = Number(query.startAt ?? 0);
  const maxResults = Math.min(Number(query.maxResults ?? most), most);
  const page = items.slice(startAt, startAt + maxResults);
  return { startAt, maxResults, total: items.length, [name]: page };
}

class Jira extends Tracker {
  async start() {
    await super.start();
    this.users = usersOf(this.isCloud);
    this.issues = issuesOf(this.isCloud, this.url);
    return this;
  }

  issuesFor(jql) {
    return /project = 100\b/.test(jql) ? this.issues : [];
  }

  /** As a search gives it: without fields unless they are asked for, and with its lists cut off. */
  found = ({ renderedFields, ...issue }, query) => ({
    ...issue,
    ...(query.expand === 'renderedFields' && { renderedFields }),
    fields: query.fields && {
      ...issue.fields,
      comment: paged('comments', issue.fields.comment, {}, NESTED),
      worklog: paged('worklogs', issue.fields.worklog, {}, NESTED),
    },
  });

  sharedRoutes(api) {
    const fieldsOf = ({ params }) =>
      this.issues.find(({ key }) => key === params.issueIdOrKey).fields;
    const type = (id, statuses) => ({ id, name: `Type ${id}`, self: '', subtask: false, statuses });
    const link = { id: 1, object: { url: 'https://status.example/42', title: 'Incident 42' } };
    return {
      [`GET ${api}/myself`]: () => this.users[0],
      [`GET ${api}/priority`]: () => PRIORITIES,
      [`GET ${api}/field`]: () => FIELDS,
      [`GET ${api}/project/{projectIdOrKey}/components`]: () => COMPONENTS,
      [`GET ${api}/project/{projectIdOrKey}/statuses`]: () => [
        type('1', STATUSES),
        type('2', STATUSES.slice(1)),
      ],
      [`GET ${api}/issue/{issueIdOrKey}/comment`]: (call) =>
        paged('comments', fieldsOf(call).comment, call.query, NESTED),
      // Server ignores paging here.
      [`GET ${api}/issue/{issueIdOrKey}/worklog`]: (call) =>
        paged(
          'worklogs',
          fieldsOf(call).worklog,
          this.isCloud ? call.query : {},
          this.isCloud ? NESTED : 5000,
        ),
      [`GET ${api}/issue/{issueIdOrKey}/remotelink`]: ({ params }) =>
        params.issueIdOrKey === 'ABC-2' ? [link] : [],
    };
  }

  listUsers = ({ query }) => paged('values', this.users, query, PEOPLE_A_PAGE).values;

  rateLimited() {
    const headers = { 'Retry-After': String(this.waitSeconds) };
    return new Reply(429, { errorMessages: ['Rate limit exceeded.'] }, headers);
  }

  turnedAway() {
    return new Reply(401, { errorMessages: ['You are not authenticated.'] });
  }
}

/** One server plays the site, Atlassian's sign-in and its gateway. */
export class JiraCloud extends Jira {
  isCloud = true;
  email = 'kim@tracker.example';
  cloudId = '11223344-a1b2-3b33-c444-def123456789';
  /** A token with scopes works only through the gateway. */
  isTokenScoped = false;

  open = {
    'GET /authorize': this.authorize,
    'POST /oauth/token': this.grant,
    'GET /favicon.ico': siteAvatar,
    'GET /site-avatar.png': siteAvatar,
    'GET /_edge/tenant_info': () => ({ cloudId: this.cloudId }),
  };

  routes = {
    ...this.sharedRoutes('/rest/api/3'),
    'GET /oauth/token/accessible-resources': () => [
      { id: this.cloudId, name: 'acme', url: this.url, avatarUrl: `${this.url}/site-avatar.png` },
    ],
    'GET /rest/api/3/universal_avatar/view/type/{type}/owner/{entityId}': ({ params }) =>
      projectAvatar(params.entityId),
    'GET /rest/api/3/project/search': ({ query }) => paged('values', PROJECTS, query, 1),
    'GET /rest/api/3/label': ({ query }) => paged('values', ['api', 'ui'], query, 1),
    'GET /rest/api/3/users/search': this.listUsers,
    'POST /rest/api/3/search/approximate-count': ({ body }) => ({
      count: this.issuesFor(body.jql).length,
    }),
    'GET /rest/api/3/search/jql': ({ query }) => {
      const startAt = Number((query.nextPageToken ?? 'after-0').replace('after-', ''));
      if (Number.isNaN(startAt))
        return new Reply(400, { errorMessages: ['The token has expired.'] });
      const { issues, total } = paged(
        'issues',
        this.issuesFor(query.jql),
        { startAt },
        ISSUES_A_PAGE,
      );
      const isLast = startAt + issues.length >= total;
      const nextPageToken = isLast ? undefined : `after-${startAt + issues.length}`;
      return { issues: issues.map((issue) => this.found(issue, query)), isLast, nextPageToken };
    },
    'GET /rest/api/3/attachment/content/{id}': ({ params }) =>
      new Reply(303, undefined, { Location: `${this.fileHost.url}/file/${params.id}?signed` }),
  };

  get settings() {
    return { JIRA_AUTH_URL: this.url, JIRA_API_URL: this.url };
  }

  pathOf({ pathname }) {
    return pathname.replace(`/ex/jira/${this.cloudId}`, '');
  }

  personalHeader() {
    return `Basic ${btoa(`${this.email}:${this.personalToken}`)}`;
  }

  accepts(authorization, { path }) {
    const needsGateway = this.isTokenScoped || authorization?.startsWith('Bearer');
    return super.accepts(authorization) && !(needsGateway && path.startsWith('/rest/'));
  }

  /** The site lets a dead token search as a visitor, who finds nothing. */
  turnedAway({ path }) {
    if (path !== '/rest/api/3/search/jql') return super.turnedAway();
    const headers = { 'X-Seraph-LoginReason': 'AUTHENTICATED_FAILED' };
    return new Reply(200, { issues: [], isLast: true }, headers);
  }

  isLaterPageOfIssues({ query }) {
    return 'nextPageToken' in query;
  }
}

/** Installed under /jira. */
export class JiraServer extends Jira {
  isCloud = false;

  open = { 'GET /jira/favicon.ico': siteAvatar };

  routes = {
    ...this.sharedRoutes('/jira/rest/api/2'),
    'GET /jira/rest/api/2/project': () => PROJECTS,
    'GET /jira/rest/api/2/user/search': this.listUsers,
    'GET /jira/rest/api/2/search': ({ query }) => {
      const page = paged('issues', this.issuesFor(query.jql), query, ISSUES_A_PAGE);
      return { ...page, issues: page.issues.map((issue) => this.found(issue, query)) };
    },
    'GET /jira/secure/projectavatar': ({ query }) => projectAvatar(query.pid),
    'GET /jira/secure/attachment/{id}/{name}': () => new Reply(200, PICTURE),
  };

  get site() {
    return `${this.url}/jira`;
  }

  isLaterPageOfIssues({ query }) {
    return query.fields === '*all' && 'startAt' in query;
  }
}
