import type { Page } from '@playwright/test';
import type { Places } from './workspaces';

type Step = (page: Page) => Promise<void>;

export interface Screen {
  name: string;
  path: string;
  /** What opens a dialog or a menu on it. */
  steps: Step[];
  seenBy: 'admin' | 'guest' | 'operator' | 'stranger';
}

type Paths = Record<string, string | [path: string, ...steps: Step[]]>;

const LAYOUTS = 'list board calendar table timeline';
const PROJECT_SETTINGS =
  'general members features states labels estimates issue-types workflow templates automations imports';
const WORKSPACE_SETTINGS =
  'general members invitations project-states notifications connected-accounts integrations imports exports worklogs api-tokens webhooks audit-log';
const INSTANCE_SETTINGS =
  'sign-in mail importers slack assistant workspaces users audit-log jobs version';

function press(key: string): Step {
  return (page) => page.keyboard.press(key);
}

function click(name: string | RegExp): Step {
  return (page) => page.getByRole('button', { name }).first().click();
}

/** A screen for each word, whose address ends in that word. */
function each(words: string, name: string, path: string): Paths {
  return Object.fromEntries(words.split(' ').map((word) => [name + word, path + word]));
}

function screensOf(group: string, paths: Paths, seenBy: Screen['seenBy'] = 'admin'): Screen[] {
  return Object.entries(paths).map(([name, given]) => {
    const [path, ...steps] = typeof given === 'string' ? [given] : given;
    return { name: `${group}-${name.replace('/', '-')}`, path, steps, seenBy };
  });
}

/** The screens that every workspace with a project has. */
function usualPaths(W: string, P: string, userId: string): Paths {
  return {
    projects: W,
    ...each('home inbox drafts active-cycles analytics pages trash assistant', '', `${W}/`),
    views: `${W}/workspace-views`,
    ...each('all-issues assigned', '', `${W}/workspace-views/`),
    ...each('summary assigned activity', 'profile-', `${W}/profile/${userId}/`),
    ...each(LAYOUTS, '', `${P}/issues?layout=`),
    ...each('cycles modules views pages intake analytics trash', 'project-', `${P}/`),
    'all-cycles': `${P}/cycles?tab=all`,
    archive: `${P}/archives/issues`,
  };
}

function fullPaths({ project: P, archivedProject, ids, userId }: Places): Paths {
  return {
    ...usualPaths('/demo', P, userId),
    ...each('board table timeline', 'projects-', '/demo?layout='),
    ...each('board timeline', 'modules-', `${P}/modules?layout=`),
    lanes: `${P}/issues?layout=board&group_by=state&sub_group_by=priority`,
    peek: `${P}/issues?layout=list&peek=${ids.parent}`,
    issue: `${P}/issues/${ids.issue}`,
    'archived-issue': `${P}/issues/${ids.archived}`,
    cycle: `${P}/cycles/${ids.cycle}`,
    'past-cycle': `${P}/cycles/${ids.pastCycle}`,
    module: `${P}/modules/${ids.module}`,
    view: `${P}/views/${ids.view}`,
    page: `${P}/pages/${ids.page}`,
    'page-history': `${P}/pages/${ids.page}?version=latest`,
    request: `${P}/intake?open=${ids.request}`,
    'archived-project': `${archivedProject}/issues?layout=board`,
    'cycle-board': `${P}/cycles/${ids.cycle}?layout=board`,
    'open-notification': ['/demo/inbox', press('j')],
    importer: '/demo/settings/imports?source=jira',
    'not-found': '/demo/nowhere',
    ...each(PROJECT_SETTINGS, 'project-settings-', `${P}/settings/`),
    ...each(WORKSPACE_SETTINGS, 'settings-', '/demo/settings/'),
  };
}

function emptyPaths({ emptyProject: P, userId }: Places): Paths {
  return {
    ...usualPaths('/empty', P, userId),
    ...each(
      'labels estimates issue-types templates automations',
      'project-settings-',
      `${P}/settings/`,
    ),
    ...each(
      'invitations project-states worklogs api-tokens webhooks',
      'settings-',
      '/empty/settings/',
    ),
    'no-projects': '/bare',
    'no-projects-home': '/bare/home',
  };
}

function dialogPaths({ project: P, ids }: Places): Paths {
  const list = `${P}/issues?layout=list`;
  return {
    palette: [list, press('Control+k')],
    shortcuts: [list, press('?')],
    issue: [list, press('c')],
    display: [list, click('Display')],
    filter: [list, press('f')],
    selection: [list, press('j'), press('x'), press('Shift+J')],
    'due-date': [list, press('j'), press('d')],
    'quick-add': ['/demo/workspace-views/assigned?layout=board', click('Add an issue')],
    'bulk-delete': [
      list,
      press('Control+k'),
      (page) => page.getByRole('option', { name: 'Bulk delete' }).click(),
    ],
    sync: [list, click('Sync status')],
    publish: [list, click(/publish/i)],
    project: ['/demo', click('New project')],
    cycle: [`${P}/cycles`, click('New cycle')],
    module: [`${P}/modules`, click('New module')],
    view: [`${P}/views`, click('New view')],
    request: [`${P}/intake`, click('New request')],
    worklog: [`${P}/issues/${ids.issue}`, click('Log time')],
    rule: [`${P}/settings/automations`, click('New rule')],
    template: [`${P}/settings/templates`, click('New template')],
    type: [`${P}/settings/issue-types`, click('New type')],
    webhook: ['/demo/settings/webhooks', click('New webhook')],
    token: ['/demo/settings/api-tokens', click(/New .*token/)],
  };
}

function guestPaths({ project: P, ids }: Places): Paths {
  return {
    projects: '/demo',
    ...each('home settings/membership', '', '/demo/'),
    ...each('issues cycles modules views pages intake settings/general', 'project-', `${P}/`),
    issue: `${P}/issues/${ids.issue}`,
    cycle: `${P}/cycles/${ids.cycle}`,
    page: `${P}/pages/${ids.page}`,
  };
}

function strangerPaths({ anchors, invitation, ids }: Places): Paths {
  return {
    ...each('sign-in sign-up forgot-password reset-password god-mode docs', '', '/'),
    invitation,
    ...each(
      'list kanban calendar spreadsheet gantt_chart',
      '',
      `/spaces/issues/${anchors.issues}?layout=`,
    ),
    peek: `/spaces/issues/${anchors.issues}?issue=${ids.issue}`,
    view: `/spaces/views/${anchors.views}`,
    page: `/spaces/pages/${anchors.pages}`,
    intake: `/spaces/intake/${anchors.intake}`,
  };
}

export function listScreens(places: Places): Screen[] {
  return [
    ...screensOf('full', fullPaths(places)),
    ...screensOf('dialog', dialogPaths(places)),
    ...screensOf('empty', emptyPaths(places)),
    ...screensOf('account', {
      ...each('general preferences security api-tokens', '', '/profile/'),
      ...each('create-workspace onboarding', '', '/'),
    }),
    ...screensOf('guest', guestPaths(places), 'guest'),
    ...screensOf('instance', each(INSTANCE_SETTINGS, '', '/god-mode/'), 'operator'),
    ...screensOf('visitor', strangerPaths(places), 'stranger'),
  ];
}
