import { setImmediate as settled } from 'node:timers/promises';
import {
  addProjectMembers,
  ADMIN,
  createEstimate,
  createInvitations,
  createIssue,
  createProject,
  createProperty,
  createTemplate,
  enableIssueTypes,
  GUEST,
  MEMBER,
  Member,
  Project,
  ProjectMember,
  removeMember,
  removeProjectMember,
} from '@slipway/shared-types';
import { announceFile, attachFile } from '../../../api/src/features/attachments/stored-file';
import { answerInvitation } from '../../../api/src/features/members/joining';
import { foundWorkspace } from '../../../api/src/features/workspaces/create-workspace';
import { Disk } from './disk';
import { Random } from './random';
import { CREATIONS, focusOf, randomCall } from './random-call';
import { SimulatedServer } from './simulated-server';
import { Tab } from './tab';

const STEPS = 240;
const MOST_STEPS_TO_REST = 20_000;

function entrantOf(userId) {
  const profile = { display_name: userId, first_name: '', last_name: '', is_fictional: true };
  return { email: `${userId}@example.com`, profile };
}

/** Four people's browsers and a server. One thing happens at a time, chosen by the seed. */
export class World {
  time = Date.parse('2027-03-10T12:00:00Z');
  isCalm = false;
  /** How often each kind of trouble has happened. */
  troubles = {};
  /** Every call that has been on a browser's disk, by client and number. */
  stored = new Map();

  constructor(ground, seed, sabotage) {
    this.random = new Random(seed);
    this.focus = focusOf(seed, this.random);
    this.server = new SimulatedServer(ground, this.random.id(), sabotage);
    this.browsers = [ADMIN, ADMIN, MEMBER, GUEST].map((role) => ({
      role,
      userId: this.random.id(),
      cache: new Disk(),
      outbox: new Disk(),
      tabs: [],
    }));
  }

  get tabs() {
    return this.browsers.flatMap((browser) => browser.tabs);
  }

  suffers(trouble, share = 1) {
    if (this.isCalm || !this.random.chance(share)) return false;
    this.troubles[trouble] = (this.troubles[trouble] ?? 0) + 1;
    return true;
  }

  async found() {
    const { server, random } = this;
    const [{ userId }, ...others] = this.browsers;
    await server.start();
    await server.mutate(userId, foundWorkspace, {
      name: 'Simulated',
      slug: server.slug,
      founder: entrantOf(userId),
    });
    for (const browser of others) await this.letIn(browser);
    for (const [index, network] of [2, 0].entries()) {
      const project_id = random.id();
      const members = others
        .slice(0, 3 - 2 * index)
        .map(({ userId: member_id, role }) => ({ member_id, role }));
      await server.mutate(userId, createProject, {
        id: project_id,
        name: 'Project',
        identifier: `P${index}`,
        network,
        inbox_view: true,
        is_time_tracking_enabled: true,
      });
      if (index === 0) await this.giveTypes(userId, project_id);
      await server.mutate(userId, addProjectMembers, { project_id, members });
      const issue_id = random.id();
      await server.mutate(userId, createIssue, {
        id: issue_id,
        project_id,
        name: 'First',
        assignee_ids: members.map(({ member_id }) => member_id),
      });
      await server.mutate(userId, createIssue, { id: random.id(), project_id, name: 'Second' });
      const points = ['1', '2', '3', '5'].map((value) => ({ value }));
      await server.mutate(userId, createEstimate, {
        id: random.id(),
        project_id,
        type: 'points',
        points,
      });
      // Files come by upload alone.
      const file = { id: random.id(), issue_id };
      await server.mutate(userId, announceFile, {
        ...file,
        name: 'a.txt',
        size: 1,
        type: 'text/plain',
      });
      await server.mutate(userId, attachFile, file);
    }
    await this.furnish();
    for (const browser of this.browsers) this.openTab(browser);
  }

  /** The other project gets its types during the run, if at all. */
  async giveTypes(userId, project_id) {
    const { server, random } = this;
    const issue_type = random.id();
    await server.mutate(userId, enableIssueTypes, { project_id, new_id: issue_type });
    await server.mutate(userId, createProperty, {
      id: random.id(),
      issue_type,
      display_name: 'Area',
      property_type: 'OPTION',
      is_multi: random.chance(0.5),
      options: [{ name: 'Front', is_default: true }, { name: 'Back' }],
    });
    await server.mutate(userId, createTemplate, { id: random.id(), project_id, name: 'Usual' });
  }

  /** Tries to make a row of each kind, so that the tabs have some to change from the start. */
  async furnish() {
    for (const mutation of CREATIONS.filter((one) => one !== createProject)) {
      const { args } = randomCall(this.random, this.server.rows, [mutation]);
      await this.server.mutate(this.adminId, mutation, args);
    }
  }

  async run() {
    await this.found();
    for (let step = 0; step < STEPS; step += 1)
      await this.step([...this.pending(), ...this.deeds()]);
    await this.rest();
    this.isCalm = true;
    // A last visit takes up what closed tabs have left, and starts from the stored copy.
    for (const browser of this.browsers) this.openTab(browser);
    await this.rest();
  }

  /** Lets everything arrive, with no further trouble. */
  async rest() {
    this.isCalm = true;
    for (let step = 0; this.pending().length > 0; step += 1) {
      if (step > MOST_STEPS_TO_REST) throw new Error('The clients never came to rest.');
      await this.step(this.pending());
    }
    this.isCalm = false;
  }

  async step(choices) {
    await this.random.weighted(choices)();
    await settled();
    if (this.server.leaks.length > 0)
      throw new Error(`A forbidden row was sent: ${this.server.leaks[0]}.`);
    for (const browser of this.browsers) {
      for (const call of browser.outbox.values('queued:'))
        this.stored.set(`${call.client_id}:${call.n}`, { call, browser });
    }
  }

  pending() {
    return this.tabs.flatMap((tab) => {
      const isWaitingForAccess =
        tab.client.link === 'no_access' &&
        tab.connection?.up.length + tab.connection?.down.length === 0;
      const hasAccess = this.server.rows.get(Member, tab.userId).is_active;
      const rejoin = isWaitingForAccess && hasAccess ? [[1, () => tab.disconnect()]] : [];
      return [
        ...tab.pending(),
        ...rejoin,
        ...(tab.isRestored && !tab.connection ? [[1.5, () => tab.connect()]] : []),
      ];
    });
  }

  deeds() {
    const { random, server } = this;
    const trouble = (weight, name, happen) => [weight, () => this.suffers(name) && happen()];
    return [
      [14, () => random.pick(this.tabs.filter((tab) => tab.isRestored))?.act()],
      [0.3, () => this.openTab(random.pick(this.browsers))],
      [0.6, () => this.grantAccess()],
      trouble(0.6, 'cut connection', () => random.pick(this.tabs)?.disconnect()),
      trouble(0.5, 'reload', () => this.closeTab(random.pick(this.tabs), true)),
      trouble(0.2, 'closed tab', () => this.closeTab(random.pick(this.tabs), false)),
      trouble(0.12, 'restart', () => server.start()),
      trouble(0.08, 'retention', () =>
        server.services.changeLog.dropBefore(server.workspaceId, '2999'),
      ),
      trouble(0.5, 'revoked access', () => this.revokeAccess()),
    ];
  }

  openTab(browser) {
    if (browser.tabs.length < 3 || this.isCalm) browser.tabs.push(new Tab(this, browser));
    else if (browser.tabs.length >= 3) this.closeTab(browser.tabs[0], true);
  }

  closeTab(tab, isReload) {
    if (!tab) return;
    const { browser } = tab;
    browser.tabs = browser.tabs.filter((other) => other !== tab);
    if (tab.connection) this.server.leave(tab.connection);
    if (isReload) browser.tabs.push(new Tab(this, browser));
  }

  rowsOf(entity, where = {}) {
    return this.server.rows.list(entity, { where });
  }

  get adminId() {
    return this.rowsOf(Member, { role: ADMIN, is_active: true })[0].id;
  }

  async letIn({ userId, role }) {
    const id = this.random.id();
    const entrant = entrantOf(userId);
    await this.server.mutate(this.adminId, createInvitations, {
      invitations: [{ id, email: entrant.email, role }],
    });
    await this.server.mutate(userId, answerInvitation, { id, accepted: true, entrant });
  }

  async grantAccess() {
    const { random, server } = this;
    const browser = random.pick(this.browsers);
    if (!server.rows.get(Member, browser.userId).is_active) await this.letIn(browser);
    const members = [{ member_id: browser.userId, role: browser.role }];
    const project = random.pick(this.rowsOf(Project));
    if (project)
      await server.mutate(this.adminId, addProjectMembers, { project_id: project.id, members });
  }

  revokeAccess() {
    const [entity, mutation] = this.random.chance(0.3)
      ? [Member, removeMember]
      : [ProjectMember, removeProjectMember];
    const row = this.random.pick(this.rowsOf(entity));
    return row && this.server.mutate(this.adminId, mutation, { id: row.id });
  }
}
