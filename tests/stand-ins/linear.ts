import { parse, valueFromASTUntyped } from 'graphql';
import { ISSUES_A_PAGE, PEOPLE, PEOPLE_A_PAGE, PICTURE, Reply, times, Tracker } from './tracker';

const AT = '2024-03-05T03:00:00.000Z';

/** A list field, as a function of its arguments. */
function connection(items, most = 50) {
  return ({ first = 50, after }) => {
    const start = after ? Number(after.replace('cursor-', '')) : 0;
    const nodes = items.slice(start, start + Math.min(first, most));
    const end = start + nodes.length;
    return { nodes, pageInfo: { hasNextPage: end < items.length, endCursor: `cursor-${end}` } };
  };
}

/** Runs a query over plain objects. The schema test runs it over the same ones with Linear's schema. */
function select(value, selectionSet, variables) {
  if (value === undefined || value === null || !selectionSet) return value ?? null;
  if (Array.isArray(value)) return value.map((item) => select(item, selectionSet, variables));
  const entries = selectionSet.selections.map((field) => {
    const given = field.arguments.map((one) => [
      one.name.value,
      valueFromASTUntyped(one.value, variables),
    ]);
    const found = value[field.name.value];
    const result = typeof found === 'function' ? found(Object.fromEntries(given)) : found;
    return [(field.alias ?? field.name).value, select(result, field.selectionSet, variables)];
  });
  return Object.fromEntries(entries);
}

const STATES = [
  ['Triage', 'triage'],
  ['Todo', 'unstarted'],
  ['In Review', 'started'],
  ['Done', 'completed'],
].map(([name, type], position) => ({
  id: `state-${type}`,
  name,
  type,
  position,
  color: '#5e6ad2',
}));
const LABELS = ['api', 'ui'].map((name) => ({ name, color: '#eb5757', isGroup: false }));
// From midnight to midnight in Berlin.
const CYCLE = {
  id: 'cycle-1',
  number: 12,
  startsAt: '2024-03-03T23:00:00.000Z',
  endsAt: '2024-03-15T23:00:00.000Z',
};
const PROJECT = { id: 'project-1', name: 'Payments', description: 'Cards and refunds' };

function issuesOf([kim, noor], uploads) {
  const other = (number) => ({ id: `issue-${number}`, identifier: `ABC-${number}` });
  const issue = (number, title, { lists = {}, ...fields } = {}) => ({
    ...other(number),
    number,
    title,
    priority: 3,
    state: STATES[1],
    creator: kim,
    createdAt: AT,
    updatedAt: AT,
    ...fields,
    ...Object.fromEntries(
      ['comments', 'labels', 'relations', 'inverseRelations', 'attachments', 'subscribers'].map(
        (name) => [name, connection(lists[name] ?? [], 10)],
      ),
    ),
  });
  const comment = (n) => ({ id: `comment-${n}`, body: `Comment ${n}`, createdAt: AT, user: noor });
  return [
    issue(1, 'Set up the shop', { state: STATES[3], completedAt: AT }),
    issue(2, 'Card payments fail', {
      description: `Ask @person2\n\n**Cards fail**\n\n![screen.png](${uploads}/acme/7c1/9e2)`,
      state: STATES[2],
      priority: 1,
      estimate: 5,
      dueDate: '2024-03-20',
      assignee: noor,
      parent: other(7),
      cycle: CYCLE,
      project: PROJECT,
      projectMilestone: { name: 'Beta' },
      lists: {
        comments: [
          ...times(22, comment),
          { ...comment(23), user: null, botActor: { name: 'Sentry' } },
        ],
        labels: LABELS,
        relations: [{ type: 'blocks', relatedIssue: other(3) }],
        attachments: [{ url: 'https://status.example/42', title: 'Incident 42' }],
      },
    }),
    issue(3, 'Launch', { lists: { inverseRelations: [{ type: 'blocks', issue: other(2) }] } }),
    issue(4, 'Gift wrapping', { archivedAt: AT, state: STATES[3], completedAt: AT }),
    issue(5, 'A mistake', { archivedAt: AT, trashed: true }),
    issue(7, 'Checkout'),
  ];
}

/** One server plays the API, the sign-in and the uploads. */
export class Linear extends Tracker {
  users = PEOPLE.map(({ number, name, email }) => ({
    id: `user-${number}`,
    name,
    email,
    displayName: `person${number}`,
    app: false,
  }));

  open = { 'GET /oauth/authorize': this.authorize, 'POST /oauth/token': this.grant };

  routes = {
    'POST /graphql': ({ body }) => {
      const [operation] = parse(body.query).definitions;
      return { data: select(this.root, operation.selectionSet, body.variables) };
    },
    'GET /acme/{folder}/{file}': () => new Reply(200, PICTURE),
  };

  get root() {
    const all = issuesOf(this.users, this.url);
    const listed = ({ includeArchived }) =>
      all.filter((issue) => includeArchived || !issue.archivedAt);
    const team = (id, name, issueCount) => ({
      id,
      name,
      key: name.slice(0, 3).toUpperCase(),
      timezone: 'Europe/Berlin',
      issueCount,
      states: connection(STATES, 3),
      cycles: connection([CYCLE]),
      projects: connection([PROJECT]),
    });
    const teams = [
      team('team-1', 'Alphabet', (args) => listed(args).length),
      team('team-2', 'Operations', 0),
    ];
    return {
      viewer: this.users[0],
      organization: { id: 'organization-1', name: 'Acme', urlKey: 'acme' },
      users: connection(this.users, PEOPLE_A_PAGE),
      issueLabels: connection([...LABELS, { name: 'Area', color: '#000000', isGroup: true }]),
      teams: connection(teams, 1),
      team: ({ id }) => teams.find((one) => one.id === id),
      issue: ({ id }) => all.find((one) => one.id === id),
      issues: (args) =>
        connection(args.filter.team.id.eq === 'team-1' ? listed(args) : [], ISSUES_A_PAGE)(args),
    };
  }

  get settings() {
    return { LINEAR_AUTH_URL: this.url, LINEAR_API_URL: this.url, LINEAR_UPLOADS_URL: this.url };
  }

  /** An API key goes without "Bearer". */
  personalHeader() {
    return this.personalToken;
  }

  rateLimited() {
    const errors = [{ message: 'Rate limit exceeded', extensions: { code: 'RATELIMITED' } }];
    return new Reply(
      400,
      { errors },
      {
        'X-RateLimit-Requests-Remaining': '0',
        'X-RateLimit-Requests-Reset': String(Date.now() + this.waitSeconds * 1000),
      },
    );
  }

  turnedAway() {
    const extensions = { code: 'AUTHENTICATION_ERROR' };
    return new Reply(401, { errors: [{ message: 'Authentication required', extensions }] });
  }

  isLaterPageOfIssues({ body }) {
    return body.query?.includes('list: issues(') && body.variables.after;
  }
}
