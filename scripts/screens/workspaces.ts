import type { APIRequestContext } from '@playwright/test';

const AWKWARD_NAMES = [
  'A title so long that it fits no row, card or heading, and goes on about the northern pier in winter until it is cut',
  '修复登录页面在窄屏幕上的显示问题',
  'إصلاح صفحة تسجيل الدخول',
];

/** What the screens' addresses are made of. */
export interface Places {
  userId: string;
  /** The path of a project that has something of everything, and of one that has nothing. */
  project: string;
  emptyProject: string;
  archivedProject: string;
  ids: Record<
    | 'issue'
    | 'parent'
    | 'archived'
    | 'cycle'
    | 'pastCycle'
    | 'module'
    | 'view'
    | 'page'
    | 'request',
    string
  >;
  anchors: Record<'issues' | 'views' | 'pages' | 'intake', string>;
  invitation: string;
}

interface Answer {
  id: string;
  name: string;
  anchor: string;
  link: string;
  results: Answer[];
}

class Api {
  constructor(
    private readonly request: APIRequestContext,
    private readonly token: string,
  ) {}

  async call<Result = Answer>(method: string, path: string, data?: object): Promise<Result> {
    const headers = { 'X-CSRFToken': this.token };
    const response = await this.request.fetch(path, { method, data, headers });
    const text = await response.text();
    if (!response.ok()) throw new Error(`${method} ${path}: ${text}`);
    return JSON.parse(text || '{}');
  }

  post(path: string, data: object = {}): Promise<Answer> {
    return this.call('POST', path, data);
  }

  /** The id of the first row in a list whose name starts so. */
  async find(path: string, start: string): Promise<string> {
    const list = await this.call<Answer | Answer[]>('GET', path);
    const rows = Array.isArray(list) ? list : list.results;
    const row = rows.find(({ name }) => (name ?? '').startsWith(start));
    if (!row) throw new Error(`${path} has nothing named “${start}”.`);
    return row.id;
  }
}

/** Adds to the demo's project what it has none of, and the names that are hard to show. */
async function fillProject(api: Api, P: string, issue: string, userId: string): Promise<void> {
  await api.call('PATCH', `${P}/`, { is_time_tracking_enabled: true });
  await api.post(`${P}/default-issue-types/`);
  const type = await api.post(`${P}/issue-types/`, { name: 'Incident' });
  await api.post(`${P}/issue-types/${type.id}/issue-properties/`, {
    display_name: 'Severity',
    property_type: 'OPTION',
    options: [{ name: 'High' }, { name: 'Low' }],
  });
  for (const name of AWKWARD_NAMES) {
    const label = await api.post(`${P}/issue-labels/`, { name });
    await api.post(`${P}/issues/`, { name, label_ids: [label.id], assignee_ids: [userId] });
    for (const list of ['cycles', 'modules', 'views', 'pages', 'issue-drafts', 'issue-templates'])
      await api.post(`${P}/${list}/`, { name });
  }
  const deleted = await api.post(`${P}/issues/`, { name: 'Filed by mistake' });
  await api.call('DELETE', `${P}/issues/${deleted.id}/`);
  const I = `${P}/issues/${issue}`;
  await api.post(`${I}/worklogs/`, { duration: 95, description: 'Reproduced it on the pier' });
  await api.post(`${I}/issue-links/`, { title: 'The bank’s notes', url: 'https://bank.example/' });
  const actions = [{ action: 'add', field: 'assignee_ids', values: [userId] }];
  await api.post(`${P}/rules/`, { name: 'On call', filter: { priority: ['urgent'] }, actions });
}

/** As the demo's admin, fills its workspace further and founds two that are empty. */
export async function prepareWorkspaces(request: APIRequestContext, url: string): Promise<Places> {
  const { csrf_token } = await (await request.get('/auth/get-csrf-token/')).json();
  const api = new Api(request, csrf_token);
  const userId = (await api.call('GET', '/api/users/me/')).id;
  const W = '/api/workspaces/demo';
  const project_id = await api.find(`${W}/projects/`, 'Booking');
  const P = `${W}/projects/${project_id}`;
  const ids = {
    issue: await api.find(`${P}/issues/?per_page=100`, 'A second tap'),
    parent: await api.find(`${P}/issues/?per_page=100`, 'Let passengers'),
    archived: await api.find(`${P}/issues/?per_page=100`, 'Send tickets'),
    cycle: await api.find(`${P}/cycles/`, 'Cycle 13'),
    pastCycle: await api.find(`${P}/cycles/`, 'Cycle 12'),
    module: await api.find(`${P}/modules/`, 'Self-service'),
    view: await api.find(`${P}/views/`, 'Open bugs'),
    page: await api.find(`${P}/pages/`, 'Spring'),
    request: await api.find(`${P}/inbox-issues/`, ''),
  };

  await fillProject(api, P, ids.issue, userId);
  await api.post(`${P}/issues/${ids.archived}/archive/`);
  for (const entity_type of ['cycle', 'module', 'view', 'page'] as const) {
    const entity_identifier = ids[entity_type];
    await api.post(`${W}/user-favorites/`, { entity_type, entity_identifier, project_id });
  }
  const form = await api.call('PATCH', `${P}/intake-settings/`, { is_form_enabled: true });
  const view_props = { list: true, kanban: true, calendar: true, spreadsheet: true, gantt: true };
  const anchors = {
    issues: (await api.post(`${P}/project-deploy-boards/`, { view_props })).anchor,
    views: (await api.post(`${P}/views/${ids.view}/publish/`)).anchor,
    pages: (await api.post(`${P}/pages/${ids.page}/publish/`)).anchor,
    intake: form.anchor,
  };
  await api.call('PATCH', `${W}/features/`, { is_project_grouping_enabled: true });
  await api.post(`${W}/pages/`, { name: 'Handbook', description_html: '<p>Start here.</p>' });
  await api.post(`${W}/views/`, { name: 'Urgent', filters: { priority: ['urgent'] } });
  await api.post(`${W}/api-tokens/`, { label: 'Nightly report' });
  await api.post(`${W}/webhooks/`, { url: `${url}/healthz`, issue: true });
  const emails = [{ email: 'newcomer@demo.example', role: 15 }];
  const [invitation] = await api.call<Answer[]>('POST', `${W}/invitations/`, { emails });

  const archived = await api.post(`${W}/projects/`, {
    name: 'Old kiosks',
    identifier: 'KIOSKSOFYORE',
  });
  await api.post(`${W}/projects/${archived.id}/issues/`, {
    name: 'Take down the last kiosk',
    target_date: '2020-01-01',
    assignee_ids: [userId],
  });
  await api.post(`${W}/projects/${archived.id}/archive/`);

  await api.post('/api/workspaces/', { name: 'Empty', slug: 'empty' });
  const empty = await api.post('/api/workspaces/empty/projects/', {
    name: 'Blank',
    identifier: 'BLANK',
    inbox_view: true,
  });
  await api.post('/api/workspaces/', { name: 'Bare', slug: 'bare' });
  return {
    userId,
    project: `/demo/projects/${project_id}`,
    emptyProject: `/empty/projects/${empty.id}`,
    archivedProject: `/demo/projects/${archived.id}`,
    ids,
    anchors,
    invitation: invitation?.link.replace(url, '') ?? '',
  };
}
