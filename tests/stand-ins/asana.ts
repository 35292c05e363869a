import { ISSUES_A_PAGE, PEOPLE, PEOPLE_A_PAGE, Reply, times, Tracker } from './tracker';

const API = '/api/1.0';
const AT = '2024-03-05T03:00:00.000Z';

const named = (gid, name) => ({ gid, name });
const PROJECTS = [named('100', 'Alphabet'), named('101', 'Payments')];
const SECTIONS = [named('11', 'To do'), named('12', 'In Review')];
const LEVELS = [named('31', 'P0'), named('32', 'Medium')];
const PRIORITY = { ...named('30', 'Priority'), resource_subtype: 'enum', enum_options: LEVELS };
const CUSTOMER = {
  ...named('40', 'Customer'),
  resource_subtype: 'enum',
  enum_options: [named('41', 'Acme')],
};
const POINTS = { ...named('50', 'Story points'), resource_subtype: 'number' };

const NOTES = `<body>Ask <a data-asana-gid="2" data-asana-type="user" href="https://app.asana.com/0/profile/2">@Noor Haddad</a>
<strong>Cards fail</strong>
<img data-asana-gid="900" data-asana-type="attachment" alt="screen.png" /></body>`;

/** A record has its gid, and only those other fields that were asked for. */
function only(value, paths) {
  if (Array.isArray(value)) return value.map((item) => only(item, paths));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).flatMap(([key, inner]) => {
    const below = paths.filter(([first]) => first === key).map((path) => path.slice(1));
    return key === 'gid' || below.length > 0 ? [[key, only(inner, below)]] : [];
  });
  return Object.fromEntries(entries);
}

function one(data, { query }) {
  return {
    data: only(
      data,
      (query.opt_fields ?? 'name').split(',').map((path) => path.split('.')),
    ),
  };
}

function list(items, call, most = 10) {
  const start = Number((call.query.offset ?? 'offset-0').replace('offset-', ''));
  if (Number.isNaN(start))
    return new Reply(400, { errors: [{ message: 'The offset has expired.' }] });
  const end = start + Math.min(Number(call.query.limit), most);
  const next_page = end < items.length ? { offset: `offset-${end}` } : null;
  return { ...one(items.slice(start, end), call), next_page };
}

function tasksOf([kim, noor]) {
  const place = (section) => ({ project: PROJECTS[0], section });
  const task = (gid, name, fields) => ({
    gid,
    name,
    completed: false,
    created_at: AT,
    modified_at: AT,
    created_by: kim,
    memberships: [place(SECTIONS[0])],
    ...fields,
  });
  return [
    task('1001', 'Set up the shop', { completed: true, completed_at: AT }),
    task('1002', 'Card payments fail', {
      html_notes: NOTES,
      memberships: [{ project: PROJECTS[1], section: named('19', 'Done') }, place(SECTIONS[1])],
      assignee: noor,
      parent: { gid: '1007' },
      due_on: '2024-03-20',
      tags: [named('61', 'api'), named('62', 'ui')],
      dependents: [{ gid: '1003' }],
      actual_time_minutes: 660,
      custom_fields: [
        { ...PRIORITY, enum_value: LEVELS[0] },
        { ...CUSTOMER, enum_value: CUSTOMER.enum_options[0] },
        { ...POINTS, number_value: 5 },
      ],
    }),
    task('1003', 'Launch', { resource_subtype: 'milestone', dependencies: [{ gid: '1002' }] }),
    task('1007', 'Checkout', { num_subtasks: 2 }),
    task('1004', 'Gift wrapping', { parent: { gid: '1007' }, memberships: [], num_subtasks: 1 }),
    task('1005', 'Choose a ribbon', { parent: { gid: '1004' }, memberships: [] }),
  ];
}

export class Asana extends Tracker {
  rotates = false;
  users = PEOPLE.map(({ number, name, email }) => ({ gid: String(number), name, email }));
  tasks = tasksOf(this.users);

  open = { 'GET /-/oauth_authorize': this.authorize, 'POST /-/oauth_token': this.grant };

  routes = {
    [`GET ${API}/users/{user_gid}`]: (call) => one(this.users[0], call),
    [`GET ${API}/users`]: (call) => list(this.users, call, PEOPLE_A_PAGE),
    [`GET ${API}/workspaces`]: (call) =>
      list([named('1', 'Acme'), named('2', 'Personal')], call, 1),
    [`GET ${API}/workspaces/{workspace_gid}/projects`]: (call) => list(PROJECTS, call, 1),
    [`GET ${API}/projects/{project_gid}/sections`]: (call) => list(SECTIONS, call, 1),
    [`GET ${API}/projects/{project_gid}/custom_field_settings`]: (call) =>
      list(
        [CUSTOMER, PRIORITY, POINTS].map((custom_field) => ({
          gid: `9${custom_field.gid}`,
          custom_field,
        })),
        call,
      ),
    [`GET ${API}/projects/{project_gid}/task_counts`]: (call) =>
      one({ num_tasks: this.tasksIn(call).length }, call),
    [`GET ${API}/projects/{project_gid}/tasks`]: (call) =>
      list(this.tasksIn(call), call, ISSUES_A_PAGE),
    [`GET ${API}/tasks/{task_gid}/subtasks`]: (call) =>
      list(
        this.tasks.filter(({ parent }) => parent?.gid === call.params.task_gid),
        call,
        1,
      ),
    [`GET ${API}/tasks/{task_gid}/stories`]: (call) => {
      const story = (gid, resource_subtype, text) => ({
        gid,
        resource_subtype,
        html_text: `<body>${text}</body>`,
        created_at: AT,
        created_by: this.users[1],
      });
      const count = call.params.task_gid === '1002' ? 23 : 0;
      const comments = times(count, (n) => story(`70${n}`, 'comment_added', `Comment ${n}`));
      return list([story('700', 'assigned', 'Noor assigned this task'), ...comments], call);
    },
    [`GET ${API}/tasks/{task_gid}/time_tracking_entries`]: (call) => {
      const entry = { duration_minutes: 30, entered_on: '2024-03-05', created_by: this.users[0] };
      return list(
        times(22, (n) => ({ gid: `80${n}`, ...entry })),
        call,
      );
    },
    [`GET ${API}/attachments`]: (call) => {
      const files = [
        { ...named('900', 'screen.png'), host: 'asana', size: 70, created_at: AT },
        { ...named('901', 'Incident 42'), host: 'external', view_url: 'https://status.example/42' },
      ];
      return list(call.query.parent === '1002' ? files : [], call);
    },
    [`GET ${API}/attachments/{attachment_gid}`]: (call) =>
      one(
        { gid: call.params.attachment_gid, download_url: `${this.fileHost.url}/900?signed` },
        call,
      ),
  };

  tasksIn({ params }) {
    return this.tasks.filter(({ memberships }) =>
      memberships.some(({ project }) => project.gid === params.project_gid),
    );
  }

  get settings() {
    return { ASANA_URL: this.url };
  }

  rateLimited() {
    const errors = [{ message: 'You have made too many requests recently.' }];
    return new Reply(429, { errors }, { 'Retry-After': String(this.waitSeconds) });
  }

  turnedAway() {
    return new Reply(401, { errors: [{ message: 'The bearer token has expired.' }] });
  }

  isLaterPageOfIssues({ path, query }) {
    return path.endsWith('/tasks') && 'offset' in query;
  }
}
